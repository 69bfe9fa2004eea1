format: 1
set: shape_dim
doc: >-
  Every `dim` of `self`, and those just outside. The variable `size` is the length of that dim;
  the other variables are those of the set `shape`.
let:
  lowest_rank: 0   # 1 if the operator refuses a 0-d tensor whatever the dim
scenarios:
  every_dim:
    matrix:
      dtype: [float32]
      shape: [[5], [3, 3], [2, 3, 4], [3, 2, 1, 4, 2]]
      dim: [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4]
      layout: [contiguous, permuted]
    where: -len(shape) <= dim < len(shape)
    let: {values: mixed, size: '$(shape[dim % len(shape)])'}
    args: &call
      self: {shape: $shape, dtype: $dtype, layout: $layout}
      dim: $dim
  dim_out_of_range:
    matrix:
      shape: [[], [2], [2, 2], [2, 2, 2]]
      dim:
        above: $(max(len(shape), 1))
        below: $(-max(len(shape), 1) - 1)
        past_32_bits: 4294967296
    where: len(shape) >= lowest_rank
    let: {dtype: float32, values: mixed, layout: contiguous, size: $(2 if shape else 1)}
    args: *call
    raises: dim is out of range
