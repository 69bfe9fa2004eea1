format: 1
op: linalg_cholesky_ex
signature:
  - linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) -> (Tensor L, Tensor info)
doc: The lower triangle L with L @ L^H = self, or with `upper` its conjugate transpose; and the first minor that is not positive, or 0.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
use:
  - {set: linalg_square, let: {hermitian: true}, rename: {A: self}, matrix: {upper: [false, true]}, args: {upper: $upper}}
  - set: linalg_extremes
    rename: {A: self}
    skip: {nan_stays_in_its_matrix: libraries stop at different points}
  - {set: linalg_one_triangle, rename: {A: self}, args: {upper: $upper}}
scenarios:
  example:
    args: {self: {data: [[4, 2], [2, 10]]}}
    expect: {data: [[[2, 0], [1, 3]], 0]}
  not_positive_definite:
    args: {self: {data: [[1, 2], [2, 1]]}, check_errors: true}
    raises: the matrix must be positive definite
  info_names_the_first_bad_minor:
    matrix: {upper: [false, true]}
    args: {self: {data: [[[4, 2], [2, 10]], [[1, 2], [2, 1]], [[-1, 0], [0, 1]], [[1, 1], [1, 1]], [[9, 3], [3, 5]]]}, upper: $upper}
    unspecified: {kind: value, result: 0, where: "reshape(tensor([false, true, true, true, false]), [5, 1, 1])", reason: Such a matrix has no factor.}
  only_one_triangle_is_read:
    matrix: {upper: [false, true]}
    args: {self: {data: [[4, 2, -2], [1, 10, 5], [3, -4, 21]]}, upper: $upper}
  several_blocks:
    args: {self: {data: "$(eye(130) * 2 + 1 / (1 + abs(reshape(range(130), [-1, 1]) - tensor(range(130)))))"}}
  whole_blocks:
    doc: Kernels are built for each size up to a warp, and the last panel may be empty.
    matrix: {size: [4, 8, 16, 32, 64], batch: [[], [2]]}
    let:
      rows: $(reshape(range(size), [-1, 1]))
      columns: $(tensor(range(size)))
      one: $(((rows * columns) % 7 - 3) / 8 / size + eye(size) * (1 + rows / 16))
    args: {self: {data: "$(one * reshape([1, 0.75][:len(batch) + 1], batch + [1, 1]))"}}
