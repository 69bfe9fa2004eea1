format: 1
op: _linalg_solve_ex
signature:
  - _linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor LU, Tensor pivots, Tensor info)
doc: The kernel behind linalg_solve. It also returns an LU factorisation, and where that met a zero pivot, or 0.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
  - {kind: value, result: 1, reason: &kept "It is kept for the backward pass, and may be that of the transpose."}
  - {kind: value, result: 2, reason: *kept}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients:
  results: [0]
  reason: The other results have no gradient.
  unspecified:
    - {kind: value, result: 0, where: "~isfinite(out[0]) & all(isfinite(A))", reason: "Products of both signs overflow, which gives NaN unless they are fused."}
use:
  - set: linalg_square
    matrix: {count: [1, 5], left: [true, false], other_layout: [contiguous, transposed, stepped]}
    args: {B: {shape: "$(batch + ([size, count] if left else [count, size]))", dtype: $dtype, layout: $other_layout}, left: $left}
  - {set: linalg_extremes, args: {B: {shape: "$(batch + [size, 2])", dtype: $dtype, range: [0.25, 1]}}}
  - set: linalg_pivoting
    matrix: {count: [2, 67]}
    args: {B: {shape: "$(batch + [size, count])", dtype: $dtype}}
  - linalg_wide_side
scenarios:
  singular:
    args: {A: {data: [[1, 2], [2, 4]]}, B: {data: [1, 1]}, check_errors: true}
    raises: a singular system has no one solution
  infinite_right_side:
    args: {A: {data: [[4]]}, B: {data: [[inf]]}}
  batches_broadcast:
    doc: B is a vector only if it has one dim, or the shape of A without its last dim.
    matrix: {shapes: {one_matrix: [[3, 3], [2, 3, 4]], one_right_side: [[2, 3, 3], [3, 4]], one_vector: [[2, 3, 3], [3]], like_a_matrix: [[3, 3, 3], [3, 3]], both: [[2, 1, 3, 3], [4, 3, 2]]}}
    args:
      A: {shape: "$(shapes[0])", data: "$([1, 5, 0, 4, 1, -1, 0, 1, 6, 5, 1, 0, -1, 4, 1, 1, 0, -3][:int(prod(shapes[0]))])"}
      B: {shape: "$(shapes[1])"}
  square_or_vector_right_side:
    doc: A square B still fits the wrong way round, and a vector loses its last dim again.
    matrix: {batch: [[], [1], [2, 1]], form: {vector: [[3], true], left: [[3, 3], true], right: [[3, 3], false]}}
    args: {A: {data: [1, 5, 0, 4, 1, -1, 0, 1, 6], shape: "$(batch + [3, 3])"}, B: {shape: "$(batch + form[0])"}, left: "$(form[1])"}
  whole_blocks:
    doc: Kernels are built for each size up to a warp, and the last panel may be empty.
    matrix: {size: [4, 8, 16, 32, 64], batch: [[], [2]]}
    let:
      rows: $(reshape(range(size), [-1, 1]))
      columns: $(tensor(range(size)))
      one: $(((rows * columns + 2 * rows) % 7 - 3) / 8 / size + eye(size) * (1 + rows / 16))
    args: {A: {data: "$(one * reshape([1, 0.75][:len(batch) + 1], batch + [1, 1]))"}, B: {shape: "$(batch + [size, 3])"}}
