format: 1
op: index_fill
signature:
  - index_fill.int_Tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor
  - index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor
  - index_fill_.int_Scalar(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)
  - index_fill_.int_Tensor(Tensor(a!) self, int dim, Tensor index, Tensor value) -> Tensor(a!)
doc: Fills the slices along `dim` that `index` names. Indices may be negative, and may repeat.
use:
  - {set: indexing_slices, args: {value: 1}}
  - set: every_value
    let: {sizes: [45, 4]}
    args: {dim: 1, index: {data: [2, 0], dtype: int64}, value: 1}
  - set: value_on_the_host
    args: {dim: 1, index: {data: [2, 0], dtype: int64}}
  - set: half_scalar
    rename: {other: value}
    skip: {beside_the_rounded_scalar: nothing changes there}
    args: {dim: 0, index: {data: [1, 40], dtype: int64}}
scenarios:
  example:
    matrix: {value: {number: -inf, tensor: {data: -inf}}}
    args: {self: {data: [nan, 2, 3, 4]}, dim: 0, index: {data: [-1, 0, 0], dtype: int64}, value: $value}
    expect: [-inf, 2, 3, -inf]
  large_integer:
    args: {self: {shape: [2, 3], dtype: int64}, dim: 1, index: {data: [1], dtype: int64}, value: 9007199254740993}
  negative_and_many_indices:
    args: {self: {shape: [2, 1031, 2]}, dim: 1, index: {shape: [600], dtype: int64, range: [-1031, 1030]}, value: {data: -2.5}}
  zero_dim_index:
    args: {self: {shape: [3, 4]}, dim: 1, index: {data: -2, dtype: int64}, value: 9}
  values_that_a_mask_would_spoil:
    doc: A product with a mask, or a sum, lets a NaN or an infinity of `self` through.
    in_place: true
    pairwise: true
    matrix: {dtype: [half, float32], fill: [0, -2, -inf], form: [number, tensor], dim: [0, -1]}
    args:
      self: {data: [1, nan, inf], shape: [4, 4], dtype: $dtype}
      dim: $dim
      index: {data: [3, 0], dtype: int64}
      value: "$({'data': fill, 'dtype': dtype} if form == 'tensor' else fill)"
  zero_dim_tensor:
    args: {self: {data: 2}, dim: 0, index: {data: [0], dtype: int64}, value: {data: 5}}
