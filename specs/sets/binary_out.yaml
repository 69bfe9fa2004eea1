format: 1
set: binary_out
doc: The `out=` form of a binary operator.
let:
  dtypes: [float16, float32, float64]
  main_dtype: float32
  self_values: mixed
  other_values: mixed
  result_dtype: $dtype
  cast_dtypes: [float16, float64]   # of `out`, for inputs of the main dtype
  refused_dtypes: [bool, int64]     # likewise
scenarios:
  out:
    doc: Overwrites every element of `out`, which keeps its own layout.
    matrix:
      dtype: $dtypes
      shape: [[], [0], [3, 23]]
      layout: [contiguous, transposed]
      out_layout: writable
    where: dtype == main_dtype or (shape == [3, 23] and layout == out_layout)
    args:
      self: {shape: $shape, dtype: $dtype, values: $self_values, layout: $layout}
      other: {shape: $shape, dtype: $dtype, values: $other_values}
      out: {shape: $shape, dtype: $result_dtype, layout: $out_layout}
    expect: {view_of: out}
  out_has_the_broadcast_shape:
    doc: An empty `out` is resized to it.
    matrix: {dtype: $main_dtype, out_shape: [[3, 4], [0]]}
    args:
      self: {shape: [3, 1], dtype: $dtype, values: $self_values}
      other: {shape: [4], dtype: $dtype, values: $other_values}
      out: {shape: $out_shape, dtype: $result_dtype}
    expect: {shape: [3, 4]}
  out_of_another_dtype:
    doc: The inputs alone decide in which dtype the work is done. The result is then cast.
    matrix: {dtype: $main_dtype, out_dtype: $cast_dtypes}
    args:
      self: {shape: [19], dtype: $dtype, values: small}
      other: {data: [1, 2, 4], shape: [19], dtype: $dtype}
      out: {shape: [19], dtype: $out_dtype}
    expect: {dtype: $out_dtype}
  out_after_promotion:
    matrix: {dtype: $main_dtype}
    args:
      self: {shape: [19], dtype: int8, values: $self_values}
      other: {shape: [19], dtype: $dtype, values: $other_values}
      out: {shape: [19], dtype: $result_dtype}
  out_is_an_input:
    doc: A kernel that writes `out` in several passes destroys its own input.
    matrix: {dtype: $main_dtype}
    args:
      self: {shape: [19], dtype: $dtype, values: $self_values}
      other: {shape: [19], dtype: $dtype, values: $other_values}
      out: {same_as: other}
  out_cannot_hold_the_result:
    matrix: {dtype: $main_dtype, out_dtype: $refused_dtypes}
    args:
      self: {shape: [5], dtype: $dtype, values: $self_values}
      other: {shape: [5], dtype: $dtype, values: $other_values}
      out: {shape: [5], dtype: $out_dtype}
    raises: the result cannot be cast to the dtype of out
  crossed_out:
    doc: Each pair of values from two axes meets in some case.
    pairwise: true
    matrix:
      dtype: $dtypes
      size_class: [square, ragged, tiled, many_rows]
      rank: [1, 2, 3, 4, 5]
      layout: [contiguous, transposed, stepped, channels_last]
      out_layout: writable
    let: {shape: "$(shape_of(size_class, rank))"}
    args:
      self: {shape: $shape, dtype: $dtype, values: $self_values, layout: $layout}
      other: {shape: $shape, dtype: $dtype, values: $other_values}
      out: {shape: $shape, dtype: $result_dtype, layout: $out_layout}
