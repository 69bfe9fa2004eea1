format: 1
op: linalg_lu_factor
signature:
  - linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)
doc: The factors and the pivots of `linalg_lu_factor_ex`.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
gradients: {results: [0], reason: The other results have no gradient.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
use:
  - {set: linalg_full_rank, sample: 16}
  - {set: linalg_pivoting, sample: 6, where: size < 100}
  - linalg_brief
scenarios:
  without_pivoting:
    requires: cpu
    args: {A: {data: [[1, 2], [3, 4]]}, pivot: false}
    raises: a CPU has no kernel that does not pivot
