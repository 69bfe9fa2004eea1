format: 1
op: cholesky
signature:
  - cholesky(Tensor self, bool upper=False) -> Tensor
doc: The lower triangle L with L @ L^H = self, or with `upper` its conjugate transpose.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients: {of: [], reason: linalg_cholesky_ex tests it.}
use:
  - {set: linalg_square, let: {hermitian: true}, rename: {A: self}, matrix: {upper: [false, true]}, args: {upper: $upper}}
  - {set: linalg_extremes, rename: {A: self}, skip: {nan_stays_in_its_matrix: &nan libraries differ on whether NaN is refused, single_entries: *nan}}
  - {set: linalg_one_triangle, rename: {A: self}, args: {upper: $upper}}
scenarios:
  not_positive_definite:
    args: {self: {data: [[1, 2], [2, 1]]}}
    raises: the matrix must be positive definite
  only_one_triangle_is_read:
    matrix: {upper: [false, true]}
    args: {self: {data: [[4, 2, -2], [1, 10, 5], [3, -4, 21]]}, upper: $upper}
  several_blocks:
    args: {self: {data: "$(eye(130) * 2 + 1 / (1 + abs(reshape(range(130), [-1, 1]) - tensor(range(130)))))"}}
