format: 1
set: reduction_options
doc: The `dtype` of a sum or a mean, together with its other arguments.
scenarios:
  dtype_with_every_option:
    doc: The input is converted first, also on the paths for several dims and for all of them.
    pairwise: true
    matrix: {dim: [null, [], [1], [-1, 0]], keepdim: [false, true], dtype: [float16], to_dtype: [float32]}
    args: {self: {shape: [2, 3, 4], dtype: $dtype, range: [30000, 60000], layout: transposed}, dim: $dim, keepdim: $keepdim, dtype: $to_dtype}
