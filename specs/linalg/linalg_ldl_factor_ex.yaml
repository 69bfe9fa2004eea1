format: 1
op: linalg_ldl_factor_ex
signature:
  - linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False) -> (Tensor LD, Tensor pivots, Tensor info)
doc: L below the diagonal and D on it, with L @ D @ L^T = self or with `hermitian` L^H; the pivots as LAPACK's sytrf gives them; and the first zero of D, or 0.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients: {of: [], reason: torch defines none.}
use:
  - {set: linalg_square, let: {hermitian: true}, rename: {A: self}, matrix: {conjugate: [false, true]}, args: {hermitian: $conjugate}}
  - {set: linalg_extremes, rename: {A: self}, skip: {nan_stays_in_its_matrix: &nan libraries stop at different points, single_entries: *nan}}
scenarios:
  block_of_two:
    args: {self: {data: [[0, 3], [3, 0]]}}
    expect: {data: [[[0, 0], [3, 0]], [-2, -2], 0], dtype: [float32, int32, int32]}
  singular:
    args: {self: {data: [[1, 2], [2, 4]]}, check_errors: true}
    raises: a pivot is zero
  single_entries_not_finite:
    requires: cpu
    args: {self: {data: [[[inf]], [[nan]]]}}
    unspecified:
      - {kind: value, result: 1, reason: &stop Libraries differ on whether NaN counts as a zero pivot.}
      - {kind: value, result: 2, reason: *stop}
