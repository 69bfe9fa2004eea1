format: 1
set: reduction_options
doc: The `dtype` of a sum or a mean, together with its other arguments.
scenarios:
  dtype_with_every_option:
    doc: The input is converted first, also on the paths for several dims and for all of them.
    pairwise: true
    matrix: {dim: [null, [], [1], [-1, 0]], keepdim: [false, true], dtype: [float16], to_dtype: [float32]}
    args: {self: {shape: [2, 3, 4], dtype: $dtype, range: [30000, 60000], layout: transposed}, dim: $dim, keepdim: $keepdim, dtype: $to_dtype}
  dtype_of_a_long_reduction:
    doc: The kernels for many blocks must keep their partial results in that dtype too.
    sample: 8
    matrix:
      dtype: [int8, int32, half, float32]
      to_dtype: [float32, float64]
      along: {tiles: [[2, 64, 96], [1, 2]], rows: [[2, 9001], [1]], columns: [[4099, 3], [0]]}
    args: {self: {shape: "$(along[0])", dtype: $dtype, data: [101, 99, 127, 3, 77]}, dim: "$(along[1])", dtype: $to_dtype}
  dtype_at_each_rank:
    doc: A port that reduces one dim after another converts on the first step only, or on the last.
    sample: 24
    matrix:
      along: {vector: [[7], [0]], column: [[5, 1], [0]], volume: [[1, 3, 4], [0, 1, 2]], image: [[1, 3, 2, 4], [0, 1, 2, 3]], planes: [[2, 3, 2, 4], [2, 3]]}
      dtype: [int32, half, float32]
      to_dtype: [float32, float64]
      keepdim: [false, true]
    args: {self: {shape: "$(along[0])", dtype: $dtype, values: positive}, dim: "$(along[1])", keepdim: $keepdim, dtype: $to_dtype}
