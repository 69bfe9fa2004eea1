format: 1
set: shape_slice
doc: The bounds of a slice of `self`. The variable `sizes` is the shape of that slice.
scenarios:
  bounds:
    doc: Negative bounds count from the end. Both are then clamped, and never refused.
    matrix:
      start: [null, -9, -5, -2, 0, 1, 4, 5, 9]
      end: [null, -9, -5, -1, 0, 1, 4, 5, 9]
      step: [1, 2]
    let: {sizes: '$([2, len(range(5)[start:end:step])])'}
    args: &call
      self: {shape: [2, 5]}
      dim: 1
      start: $start
      end: $end
      step: $step
  steps:
    doc: The length rounds up.
    matrix: {start: [0, 1], end: [null, 4], step: [3, 4, 5, 6, 4294967297]}
    let: {sizes: '$([2, len(range(5)[start:end:step])])'}
    args: *call
  huge_bounds:
    doc: Exported programs write an open end as the largest int64.
    matrix:
      start: [1, -9223372036854775807, 4294967297]
      end: [9223372036854775807, 2147483648, 4294967298, -4294967297]
      step: [1, 2]
    let: {sizes: '$([2, len(range(5)[start:end:step])])'}
    args: *call
  bounds_in_any_layout:
    matrix: {layout: all, dim: [0, 2, -1], step: [1, 2]}
    let: {sizes: '$([len(range(1, 4, step)) if d == dim % 4 else 4 for d in range(4)])'}
    args:
      self: {shape: [4, 4, 4, 4], layout: $layout}
      dim: $dim
      start: 1
      step: $step
  everything_unless_told:
    let: {sizes: [3, 2]}
    args: {self: {shape: [3, 2]}}
  first_dim_unless_told:
    let: {sizes: [2, 3]}
    args: {self: {shape: [3, 3]}, end: 2}
  step_not_positive:
    matrix: {start: [null], end: [null], step: [0, -1]}
    let: {sizes: [2, 5]}
    args: *call
    raises: step must be positive
  scalar:
    let: {sizes: []}
    args: {self: {shape: []}}
    raises: a 0-d tensor has no dim to slice
  bounds_around_tiles:
    doc: Tile-based kernels copy whole tiles where both bounds allow it, and single rows elsewhere.
    sample: 25
    matrix:
      start: [0, 1, 16, 32, -33]
      end: [33, 48, 63, 64, null]
      step: [1, 2]
      dim: [-2, -1]
      dtype: [int32, bfloat16, float32]
    let: {sizes: '$([len(range(65)[start:end:step]) if d == dim % 3 else [2, 65, 65][d] for d in range(3)])'}
    args:
      self: {shape: [2, 65, 65], dtype: $dtype}
      dim: $dim
      start: $start
      end: $end
      step: $step
  bounds_along_every_dim:
    doc: A slice of the first dim is one block of memory, and a single or a whole slice has a shortcut too.
    pairwise: true
    matrix:
      shape: [[6], [6, 6], [1, 6, 6], [6, 6, 6, 6], [2, 6, 1, 2, 6]]
      dim: [0, 1, 2, -2, -1]
      span: [[0, 0], [0, 1], [0, 6], [2, 5], [5, 6], [-1, null], [-4, -1], [null, -1]]
      step: [1, 2]
      dtype: [int64, float16, float32]
    where: -len(shape) <= dim < len(shape)
    let: {sizes: '$([len(range(shape[d])[span[0]:span[1]:step]) if d == dim % len(shape) else shape[d] for d in range(len(shape))])'}
    args: {self: {shape: $shape, dtype: $dtype}, dim: $dim, start: "$(span[0])", end: "$(span[1])", step: $step}
