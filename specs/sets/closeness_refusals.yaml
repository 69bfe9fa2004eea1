format: 1
set: closeness_refusals
doc: The calls that allclose and isclose refuse.
scenarios:
  negative_tolerance:
    doc: Refused before any short cut for equal, empty or integer tensors.
    matrix:
      dtype: [bool, int64, float16, float32, float64, complex64]
      shape: [[2], [0]]
      given:
        rtol: {rtol: -1e-5, atol: 1}
        atol: {rtol: 1, atol: -1e-8}
        barely_rtol: {rtol: -1e-300, atol: 0}
        barely_atol: {rtol: 0, atol: -1e-300}
    args: &equal_tensors
      self: {shape: $shape, data: 1, dtype: $dtype}
      other: {shape: $shape, data: 1, dtype: $dtype}
      rtol: $given.rtol
      atol: $given.atol
    raises: a tolerance must be zero or more
  negative_tolerance_for_one_tensor:
    matrix: {rtol: [-1, 1]}
    args: {self: {data: [1, 2]}, other: {same_as: self}, rtol: $rtol, atol: $(-rtol)}
    raises: a tolerance must be zero or more
  nan_tolerance:
    matrix:
      given: {rtol: {rtol: nan, atol: 0}, atol: {rtol: 0, atol: nan}}
    let: {dtype: float32, shape: [2]}
    args: *equal_tensors
    raises: a tolerance must be zero or more
  mixed_dtypes:
    doc: Nothing is promoted, within a category or across. Each pair of dtypes comes once.
    matrix: {self_dtype: all, other_dtype: all}
    where: self_dtype < other_dtype
    args:
      self: {shape: [2, 2], data: 1, dtype: $self_dtype}
      other: {shape: [2, 2], data: 1, dtype: $other_dtype}
    raises: both tensors must have the same dtype
  mixed_dtypes_at_any_shape:
    doc: Nor is a 0-d tensor taken for a number, or an empty one let through.
    matrix:
      dtypes: [[float32, float64], [float64, float32], [int64, float32], [int64, int32]]
      shapes: {same: [[2], [2]], zero_dim_self: [[], [2]], zero_dim_other: [[2], []], empty: [[0], [0]]}
    args:
      self: {shape: "$(shapes[0])", data: 1, dtype: "$(dtypes[0])"}
      other: {shape: "$(shapes[1])", data: 1, dtype: "$(dtypes[1])"}
    raises: both tensors must have the same dtype
  shapes_do_not_broadcast:
    doc: An error, and not an answer of false.
    matrix:
      dtype: [int32, float32]
      shapes:
        lengths: [[2], [3]]
        multiple: [[4], [2]]
        same_count: [[2, 3], [3, 2]]
        flattened: [[2, 3], [6]]
        leading_dim: [[2, 3], [2]]
        empty_and_not: [[0], [2]]
        both_empty: [[0, 2], [0, 3]]
    args:
      self: {shape: "$(shapes[0])", data: 1, dtype: $dtype}
      other: {shape: "$(shapes[1])", data: 1, dtype: $dtype}
    raises: the shapes must broadcast
