format: 1
op: fft_ifft2
signature:
  - fft_ifft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2, -1], str? norm=None) -> Tensor
doc: The inverse of fft_fft2.
tolerance:
  ulps: {default: 16, float64: 1024, complex128: 1024}
  scale: largest
  reason: Each algorithm spreads its own error over all frequencies.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], where: is_dense(self), reason: Over several dims of a strided input torch writes past its buffers.}
gradients:
  where: dim != null and len(dim) == 1
  reason: So it would for a strided cotangent.
  tolerance:
    - ulps: 32
      scale: largest
      where: dtype(out[0]) in ['float32', 'complex64']
      reason: The gradient is a transform too, so the error of one peak spreads over all elements.
use: [{set: fourier_dims, let: {most_dims: 2}}]
