format: 1
set: shape_out
doc: >-
  The out= form of an operator whose result has a known shape. The spec adds the other arguments.
  The variables `out_shape` and `layout` describe `out`, for operators with a second one.
let:
  sizes: [3, 4]         # of the result
  result: $dtype        # its dtype
  dtypes: [int32, float32]
  wrong: float64        # a dtype of `out` that is refused for a float32 input
scenarios:
  out:
    doc: Every element of `out` is overwritten, through its own strides, and nothing around them.
    matrix: {dtype: $dtypes, layout: writable}
    let: {out_shape: $sizes}
    args: &out
      out: {shape: $out_shape, dtype: $result, layout: $layout}
  out_resized:
    matrix: {dtype: [float32], out_shape: [[0], [0, 2]]}
    let: {layout: contiguous}
    args: *out
  out_of_wrong_dtype:
    let: {dtype: float32, layout: contiguous, out_shape: $sizes}
    args:
      out: {shape: $out_shape, dtype: $wrong}
    raises: out cannot take the result's dtype
