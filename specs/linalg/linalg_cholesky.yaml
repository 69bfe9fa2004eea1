format: 1
op: linalg_cholesky
signature:
  - linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor
doc: As linalg_cholesky_ex, but it refuses a matrix that is not positive definite.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
use:
  - {set: linalg_square, let: {hermitian: true}, rename: {A: self}, matrix: {upper: [false, true]}, args: {upper: $upper}}
  - {set: linalg_one_triangle, rename: {A: self}, args: {upper: $upper}}
  - {set: linalg_brief, let: {entries: [infinite_entry, subnormal_entry]}, rename: {A: self}}
scenarios:
  not_positive_definite:
    args: {self: {data: [[1, 2], [2, 1]]}}
    raises: the matrix must be positive definite
