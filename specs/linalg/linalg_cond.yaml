format: 1
op: linalg_cond
signature:
  - linalg_cond(Tensor self, Scalar? p=None) -> Tensor
  - linalg_cond.p_str(Tensor self, str p) -> Tensor
doc: The norm of each matrix times that of its inverse. By default, the ratio of the extreme singular values.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients: {of: [], reason: Ties among rows and among singular values leave it open.}
use:
  - {set: linalg_brief, let: {entries: [subnormal_entry]}, rename: {A: self}}
  - {set: linalg_refuses_nan, rename: {A: self}}
scenarios:
  orders:
    sample: 18
    matrix: {p: [null, 1, -1, 2, -2, inf, -inf, fro, nuc], dtype: [float32, float64, complex64], layout: [contiguous, transposed, stepped]}
    args: {self: {data: [[[4, 1, 0.5], [-2, 3, -1], [0.5, 0, 6]], [[0, 2, 0], [1, 0, 0.5], [0, 1, -3]]], dtype: $dtype, layout: $layout}, p: $p}
  rectangular:
    args: {self: {data: [[3, 0], [0, 0.5], [1, 1]]}}
  singular:
    args: {self: {data: [[1, 0], [0, 0]]}, p: 1}
    expect: inf
  every_digit:
    args: {self: {data: [[4.1, 0.3], [-0.7, 2.9]], dtype: float64}, p: 1}
  empty_batch:
    args: {self: {shape: [0, 2, 2]}}
