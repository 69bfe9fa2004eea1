format: 1
op: fft_hfft
signature:
  - fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
doc: The transform of a Hermitian signal, of which `self` is the first half.
tolerance:
  ulps: {default: 16, float64: 1024, complex128: 1024}
  scale: largest
  reason: Each algorithm spreads its own error over all frequencies.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
gradients:
  tolerance:
    - ulps: 32
      scale: largest
      where: dtype(out[0]) in ['float32', 'complex64']
      reason: The gradient is a transform too, so the error of one peak spreads over all elements.
use:
  - fourier_brief
scenarios:
  lengths_and_norms:
    pairwise: true
    matrix: {dtype: [float32, float64], length: [null, 1, 4, 7, 22], norm: [null, forward, ortho], dim: [0, -1]}
    args: {self: {shape: [5, 6], dtype: $dtype}, n: $length, dim: $dim, norm: $norm}
  complex_signal:
    matrix: {length: [4, 5]}
    args: {self: {data: [1, 2+3j, -1], dtype: complex64}, n: $length}
  padded_from_nothing:
    args: {self: {shape: [2, 0]}, n: 4}
  inner_dim_from_the_end:
    args: {self: {shape: [2, 5, 3]}, dim: -2}
  no_points:
    args: {self: {shape: [4]}, n: 0}
    raises: n must be positive
  each_dim_of_three:
    doc: The other dims keep their order, and do not count for the norm.
    sample: 9
    matrix: {dim: [0, 1, 2], length: [null, 4, 9], norm: [null, forward, ortho]}
    args: {self: {shape: [3, 4, 5], dtype: complex64}, n: $length, dim: $dim, norm: $norm}
