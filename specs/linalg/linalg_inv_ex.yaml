format: 1
op: linalg_inv_ex
signature:
  - linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)
doc: The inverse of each matrix, and where its elimination met a zero pivot, or 0.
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
    args: {A: {data: [[0, 2], [4, 0]]}}
    expect: {data: [[[0, 0.25], [0.5, 0]], 0], dtype: [float32, int32]}
  singular:
    args: {A: {data: [[1, 2], [2, 4]]}, check_errors: true}
    raises: a singular matrix has no inverse
  infinite_pivot:
    doc: Its inverse is zero exactly.
    args: {A: {data: [[inf]]}}
    tolerance: []
  info_names_the_zero_pivot:
    doc: One singular matrix leaves the others of its batch as they should be.
    args: {A: {data: [[[0, 2], [4, 0]], [[1, 2], [2, 4]], [[0, 1], [0, 1]], [[2, 0], [0, 1]]]}}
    unspecified: {kind: value, result: 0, where: "reshape(tensor([false, true, true, false]), [4, 1, 1])", reason: A singular matrix has no answer.}
  whole_blocks:
    doc: Kernels are built for each size up to a warp, and the last panel may be empty.
    matrix: {size: [4, 8, 16, 32, 64], batch: [[], [2]]}
    let:
      rows: $(reshape(range(size), [-1, 1]))
      columns: $(tensor(range(size)))
      one: $(((rows * columns + 2 * rows) % 7 - 3) / 8 / size + eye(size) * (1 + rows / 16))
    args: {A: {data: "$(one * reshape([1, 0.75][:len(batch) + 1], batch + [1, 1]))"}}
