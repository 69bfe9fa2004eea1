format: 1
set: unary_out
doc: The `out=` form of a unary operator.
let:
  dtypes: [float16, float32, float64]
  main_dtype: float32
  domain: null
  result_dtype: $dtype
  refused_dtypes: [bool, int64]     # of `out`, for an input of the main dtype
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
      self: {shape: $shape, dtype: $dtype, layout: $layout, range: $domain}
      out: {shape: $shape, dtype: $result_dtype, layout: $out_layout}
    expect: {view_of: out}
  out_is_resized:
    matrix: {dtype: $main_dtype}
    args:
      self: {shape: [2, 3], dtype: $dtype, range: $domain}
      out: {shape: [0], dtype: $result_dtype}
    expect: {shape: [2, 3]}
  out_cannot_hold_the_result:
    matrix: {dtype: $main_dtype, out_dtype: $refused_dtypes}
    args:
      self: {shape: [5], dtype: $dtype, range: $domain}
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
      self: {shape: $shape, dtype: $dtype, layout: $layout, range: $domain}
      out: {shape: $shape, dtype: $result_dtype, layout: $out_layout}
