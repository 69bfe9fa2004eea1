format: 1
set: binary_in_place
doc: The in-place twin of a binary operator. `self` keeps its shape, dtype and layout.
let:
  dtypes: all
  main_dtype: float32
  self_values: mixed
  other_values: mixed
  other_dtypes: [int32, float16, float64]     # that may be combined into the main dtype
  refused_dtypes: [bool, int64]               # of a `self` that cannot take the main dtype
scenarios:
  in_place:
    in_place: true
    matrix: {dtype: $dtypes, shape: [[], [0], [3, 23], [2, 3, 2, 2]], layout: writable}
    where: dtype == main_dtype or (shape == [3, 23] and layout == 'contiguous')
    args:
      self: {shape: $shape, dtype: $dtype, values: $self_values, layout: $layout}
      other: {shape: $shape, dtype: $dtype, values: $other_values}
    expect: {view_of: self}
  in_place_with_another_dtype_or_shape:
    in_place: true
    matrix: {dtype: $main_dtype, other_dtype: $other_dtypes, other_shape: [[3, 3], [3], [3, 1]]}
    args:
      self: {shape: [3, 3], dtype: $dtype, values: $self_values}
      other: {shape: $other_shape, dtype: $other_dtype, values: $other_values}
    expect: {dtype: $dtype, view_of: self}
  in_place_special_values:
    in_place: true
    matrix: {dtype: $main_dtype, values: [nans, infinities, zeros]}
    let:
      numbers: $(special(dtype, values) + special(dtype, 'units')[:2])
      data: $(pairs(numbers, numbers))
    args:
      self: {data: "$(data[0])", dtype: $dtype}
      other: {data: "$(data[1])", dtype: $dtype}
  in_place_with_itself:
    in_place: true
    matrix: {dtype: $main_dtype}
    args:
      self: {shape: [19], dtype: $dtype, values: $other_values}
      other: {same_as: self}
  in_place_cannot_grow:
    in_place: true
    matrix: {dtype: $main_dtype, other_shape: [[2, 3], [1, 3]]}
    args:
      self: {shape: [3], dtype: $dtype, values: $self_values}
      other: {shape: $other_shape, dtype: $dtype, values: $other_values}
    raises: self cannot be broadcast, because it is written
  in_place_cannot_hold_the_result:
    in_place: true
    matrix: {dtype: $refused_dtypes}
    args:
      self: {shape: [5], dtype: $dtype, values: $self_values}
      other: {shape: [5], dtype: $main_dtype, values: $other_values}
    raises: the result cannot be cast to the dtype of self
  crossed_in_place:
    doc: Each pair of values from two axes meets in some case.
    in_place: true
    pairwise: true
    matrix:
      dtype: $main_dtype
      size_class: [square, ragged, tiled, many_rows]
      rank: [1, 2, 3, 4, 5]
      layout: writable
      other_layout: [contiguous, transposed, stepped, expanded]
    let: {shape: "$(shape_of(size_class, rank))"}
    args:
      self: {shape: $shape, dtype: $dtype, values: $self_values, layout: $layout}
      other: {shape: $shape, dtype: $dtype, values: $other_values, layout: $other_layout}
