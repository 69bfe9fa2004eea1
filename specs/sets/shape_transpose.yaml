format: 1
set: shape_transpose
doc: Each pair of four dims of `self`.
scenarios:
  every_pair_of_dims:
    doc: Ports have a kernel for each pair, and for whole and padded tiles.
    sample: 18
    matrix:
      pair: [[0, 1], [0, 2], [3, 0], [1, 2], [-1, 1], [-2, -1]]
      shape: [[2, 3, 32, 64], [3, 2, 33, 35], [1, 32, 32, 3]]
      dtype: [int32, bfloat16, float32]
    args: {self: {shape: $shape, dtype: $dtype, values: wide}, dim0: "$(pair[0])", dim1: "$(pair[1])"}
