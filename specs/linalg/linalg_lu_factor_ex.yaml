format: 1
op: linalg_lu_factor_ex
signature:
  - linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor LU, Tensor pivots, Tensor info)
doc: L without its diagonal of ones and U in one matrix, the row swaps counted from 1, and the first zero pivot, or 0.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients: {results: [0], reason: The other results have no gradient.}
use:
  - linalg_full_rank
  - {set: linalg_extremes, skip: {nan_stays_in_its_matrix: the choice of pivots is then open}}
  - linalg_pivoting
scenarios:
  example:
    args: {A: {data: [[1, 2], [4, 4]]}}
    expect: {data: [[[4, 4], [0.25, 1]], [2, 2], 0], dtype: [float32, int32, int32]}
  pivots_far_down:
    args: {A: {data: "$(flip(eye(19), [0]) * 4 + eye(19) / 8 + 0.0625)"}}
  singular:
    args: {A: {data: [[1, 2], [2, 4]]}, check_errors: true}
    raises: a pivot is zero
  info_names_the_zero_pivot:
    doc: One singular matrix leaves the others of its batch as they should be.
    args: {A: {data: [[[0, 2], [4, 0]], [[1, 2], [2, 4]], [[0, 1], [0, 1]], [[2, 0], [0, 1]]]}}
    unspecified: {kind: value, result: 0, where: "reshape(tensor([false, true, true, false]), [4, 1, 1])", reason: A singular matrix has no answer.}
  without_pivoting:
    requires: cpu
    args: {A: {data: [[1, 2], [3, 4]]}, pivot: false}
    raises: a CPU has no kernel that does not pivot
