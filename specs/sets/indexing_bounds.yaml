format: 1
set: indexing_bounds
doc: Refusals of an `index` along `dim` that must hold int32 or int64 values from 0 to the size less 1.
let:
  rank: 1   # of index
scenarios:
  index_out_of_range:
    doc: Some of these stay inside the storage, or would if cut to 32 bits.
    matrix: {value: [3, 7, -4, 4294967296], at: [0, -1], dim: [0, 1]}
    let: {dtype: float32, values: mixed}
    args: &call
      self: {shape: [3, 3]}
      dim: $dim
      index: {data: 1, set: '$({at: value})', shape: '$([3] * rank)', dtype: int64}
    raises: an index is out of range
  negative_index:
    matrix: {value: [-1, -3], at: [-1], dim: [0, 1]}
    let: {dtype: float32, values: mixed}
    args: *call
    raises: indices cannot be negative
  index_into_an_empty_dim:
    let: {dtype: float32, values: mixed}
    args:
      self: {shape: [3, 0]}
      dim: 1
      index: {data: 0, shape: '$([3] * rank)', dtype: int64}
    raises: an index is out of range
  index_of_wrong_dtype:
    matrix: {index_dtype: [bool, uint8, int16, float32]}
    let: {dtype: float32, values: mixed}
    args:
      self: {shape: [3, 3]}
      dim: 0
      index: {data: 1, shape: '$([3] * rank)', dtype: $index_dtype}
    raises: index must be int32 or int64
