format: 1
op: linalg_solve_triangular
signature:
  - linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False) -> Tensor
doc: As linalg_solve, reading only one triangle of `self`, and with `unitriangular` not its diagonal.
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
    - {kind: value, result: 0, where: "isnan(out[0]) & all(abs(self) < 1e-20)", reason: "Products of both signs overflow, which gives NaN unless they are fused."}
use:
  - set: linalg_square
    rename: {A: self}
    matrix: {count: [1, 5], left: [true, false], upper: [false, true], unit: [false, true]}
    args: {B: {shape: "$(batch + ([size, count] if left else [count, size]))", dtype: $dtype}, upper: $upper, left: $left, unitriangular: $unit}
  - {set: linalg_extremes, rename: {A: self}, args: {B: {shape: "$(batch + [size, 2])", dtype: $dtype, range: [0.25, 1]}, upper: false}}
  - set: each_operand
    let: {names: [B], shapes: [[2, 3]], subnormal: [B]}
    args: {self: {data: [[0.5, 0], [0.25, 1]], dtype: $dtype}, B: "$(tensors[0])", upper: false}
  - {set: linalg_wide_side, rename: {A: self}, args: {upper: false}}
scenarios:
  example:
    args: {self: {data: [[2, nan], [1, 4]]}, B: {data: [[2], [9]]}, upper: false}
    expect: [[1], [2]]
  infinite_right_side:
    args: {self: {data: [[4]]}, B: {data: [[inf]]}, upper: true}
  one_of_a_batch_is_singular:
    args: {self: {data: [[[2]], [[0]]]}, B: {data: [[[1]], [[1]]]}, upper: true}
    expect: [[[0.5]], [[inf]]]
  batches_broadcast:
    pairwise: true
    matrix: {batches: {one_matrix: [[], [2]], one_right_side: [[2], []], both: [[2, 1], [3]]}, left: [true, false], upper: [false, true], count: [3, 67]}
    args:
      self: {shape: "$(batches[0] + [3, 3])", range: [1, 2]}
      B: {shape: "$(batches[1] + ([3, count] if left else [count, 3]))"}
      upper: $upper
      left: $left
  unit_diagonal_is_not_read:
    args: {self: {data: [[0, 9], [2, nan]]}, B: {data: [[1], [5]]}, upper: false, unitriangular: true}
    expect: [[1], [3]]
  negative_zero_pivot:
    args: {self: {data: [[-0.0]]}, B: {data: [[1]]}, upper: true}
  square_right_side:
    doc: It still fits the wrong way round. A matrix of one entry is a division only without `unitriangular`.
    pairwise: true
    matrix: {size: [1, 3], batch: [[], [1, 2]], left: [true, false], upper: [false, true], unit: [false, true]}
    args: {self: {shape: "$(batch + [size, size])", range: [1.25, 2]}, B: {shape: "$(batch + [size, size])"}, upper: $upper, left: $left, unitriangular: $unit}
  options_in_blocks:
    doc: Each side and triangle walks through the blocks in another order.
    matrix: {left: [true, false], upper: [false, true], unit: [false, true]}
    args:
      self: {data: "$(eye(67) * 2 + (reshape(range(67 * 67), [67, 67]) % 13 - 6) / 256)"}
      B: {shape: "$([67, 35] if left else [35, 67])"}
      upper: $upper
      left: $left
      unitriangular: $unit
  whole_blocks:
    doc: Kernels are built for each size up to a warp, and the last panel may be empty.
    matrix: {size: [4, 8, 16, 32, 64], batch: [[], [2]]}
    let:
      rows: $(reshape(range(size), [-1, 1]))
      columns: $(tensor(range(size)))
      one: $(((rows * columns + 2 * rows) % 7 - 3) / 8 / size + eye(size) * (1 + rows / 16))
    args: {self: {data: "$(one * reshape([1, 0.75][:len(batch) + 1], batch + [1, 1]))"}, B: {shape: "$(batch + [size, size])"}, upper: false}
