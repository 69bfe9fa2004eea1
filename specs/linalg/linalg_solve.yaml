format: 1
op: linalg_solve
signature:
  - linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor
doc: X with A @ X = B, or without `left` with X @ A = B.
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
    - {kind: value, result: 0, where: "isnan(out[0]) & all(abs(A) < 1e-20)", reason: "Products of both signs overflow, which gives NaN unless they are fused."}
use:
  - set: linalg_square
    matrix: {count: [1, 5], left: [true, false]}
    args: {B: {shape: "$(batch + ([size, count] if left else [count, size]))", dtype: $dtype}, left: $left}
  - {set: linalg_extremes, args: {B: {shape: "$(batch + [size, 2])", dtype: $dtype, range: [0.25, 1]}}}
  - set: each_operand
    let: {names: [B], shapes: [[2, 3]], specials: [nan], subnormal: [B]}
    args: {A: {data: [[0.5, 0.125], [0.25, 1]], dtype: $dtype}, B: "$(tensors[0])"}
  - set: linalg_pivoting
    matrix: {count: [2, 67]}
    args: {B: {shape: "$(batch + [size, count])", dtype: $dtype}}
  - linalg_wide_side
scenarios:
  vectors:
    doc: B is a batch of vectors if it has the shape of A without its last dim.
    args: {A: {data: [[[0, 2], [4, 0]], [[1, 0], [0, 2]]]}, B: {data: [[2, 8], [3, 4]]}}
    expect: [[2, 1], [3, 2]]
  singular:
    args: {A: {data: [[1, 2], [2, 4]]}, B: {data: [1, 1]}}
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
