format: 1
set: reduction_dtype
doc: The `dtype` argument, to which each element is converted before it is combined with others.
let:
  results: all
scenarios:
  dtype_argument:
    matrix: {dtype: [bool, uint8, int64, float16, float32, float64], to_dtype: $results}
    args:
      self: {shape: [3, 4], dtype: $dtype, range: [0, 3]}
      dtype: $to_dtype
    expect: {dtype: $to_dtype}
  dtype_argument_widens_first:
    doc: The result is out of the input dtype's range, or beyond its precision.
    matrix: {dtype: [int8, half, float32], to_dtype: [float64, complex128]}
    args:
      self: {data: [[max, max, 3], [1, max, 1]], dtype: $dtype}
      dtype: $to_dtype
  dtype_argument_with_nothing_to_combine:
    matrix: {shape: [[], [1], [0]], to_dtype: [float16, float64]}
    args:
      self: {shape: $shape}
      dtype: $to_dtype
    expect: {dtype: $to_dtype}
