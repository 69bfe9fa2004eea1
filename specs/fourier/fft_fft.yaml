format: 1
op: fft_fft
signature:
  - fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
doc: The Fourier transform. By default it is not scaled.
tolerance:
  ulps: {default: 16, float64: 1024, complex128: 1024}
  scale: largest
  reason: Each algorithm spreads its own error over all frequencies. In double precision torch's is hundreds of ULPs at some lengths.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the butterflies.}
  - {kind: stride, reason: "MKL, pocketfft and cuFFT lay results out differently."}
search:
  where: not any(isfinite(self) & (abs(self) > 1e30))
  reason: Whether a butterfly overflows depends on the algorithm.
gradients:
  tolerance:
    - ulps: 32
      scale: largest
      where: dtype(out[0]) in ['float32', 'complex64']
      reason: The gradient is a transform too, so the error of one peak spreads over all elements.
use: [fourier]
scenarios:
  example:
    args: {self: {data: [1, 2, 3, 4], dtype: int64}}
    expect: {data: [10, -2+2j, -2, -2-2j], dtype: complex64}
