format: 1
op: roll
signature:
  - roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor
doc: Moves the elements along each of `dims` by its shift, around the end. Without dims it rolls them in row-major order.
use:
  - {set: shape, args: {shifts: [2]}}
  - {set: crossed_dim, rename: {dim: dims}, matrix: {shift: [0, 1, -2, 70]}, args: {shifts: $shift}}
  - set: broadcast_patterns
    let: {partners: [whole], sides: [left]}
    args:
      self: {shape: $right, dtype: $dtype}
      dims: $([d for d in range(len(kept)) if not kept[d]])
      shifts: $([[1, -3, 16, -33][d % 4] for d in dims])
scenarios:
  example:
    args: {self: {data: [[1, 2, 3], [4, 5, 6]]}, shifts: [1], dims: [1]}
    expect: {data: [[3, 1, 2], [6, 4, 5]], view_of: nothing}
  several_dims:
    matrix: {dims: [[1, 2], [-1, 0], [1, 1]], shifts: [[-2, -2], [1, 4294967297]]}
    args: {self: {shape: [3, 5, 7]}, shifts: $shifts, dims: $dims}
  lists_differ:
    args: {self: {shape: [2, 3]}, shifts: [1, 1], dims: [0]}
    raises: each dim needs one shift
  shifts_of_every_sort:
    doc: A shift may be negative, whole turns or more than one, with dims or over the flattened tensor.
    pairwise: true
    matrix: {shift: [-1, -7, -16, -107, 7, 105, 211], dims: [[], [-1], [2, 0, -2]], layout: [contiguous, transposed]}
    args: {self: {shape: [3, 5, 7], layout: $layout}, shifts: "$([shift, 0, -shift][:max(1, len(dims))])", dims: $dims}
  shifted_windows:
    doc: Vision transformers roll the two dims of an image at once.
    pairwise: true
    matrix: {shape: [[7, 5], [2, 7, 5, 3]], shifts: [[-3, -3], [3, 1], [0, -2]], dims: [[0, 1], [1, 0], [1, 2], [-1, -2]], dtype: [float16, float32]}
    where: max(dims) < len(shape)
    args: {self: {shape: $shape, dtype: $dtype}, shifts: $shifts, dims: $dims}
  windows_of_each_dtype:
    doc: A port rolls the second dim from the input, and not from the result of the first.
    matrix: {shape: [[7, 8, 3], [1, 8, 8, 4]], shift: [-3, 3], dtype: [int64, half, float32]}
    args: {self: {shape: $shape, dtype: $dtype}, shifts: [$shift, $shift], dims: "$([len(shape) - 3, len(shape) - 2])"}
