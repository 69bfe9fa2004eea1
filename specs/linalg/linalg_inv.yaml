format: 1
op: linalg_inv
signature:
  - linalg_inv(Tensor A) -> Tensor
doc: The inverse of each matrix.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients:
  unspecified:
    - {kind: value, result: 0, where: "~isfinite(out[0]) & all(isfinite(A))", reason: "Products of both signs overflow, which gives NaN unless they are fused."}
use:
  - linalg_square
  - linalg_extremes
  - linalg_pivoting
scenarios:
  needs_pivoting:
    args: {A: {data: [[1e-20, 1], [1, 1]]}}
    expect: [[-1, 1], [1, -1e-20]]
  singular:
    args: {A: {data: [[1, 2], [2, 4]]}}
    raises: a singular matrix has no inverse
  infinite_pivot:
    doc: Its inverse is zero exactly.
    args: {A: {data: [[inf]]}}
    tolerance: []
