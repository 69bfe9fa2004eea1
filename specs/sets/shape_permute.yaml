format: 1
set: shape_permute
doc: Every order of four dims of `self`, and some of six.
scenarios:
  high_rank:
    matrix: {dims: [[5, 4, 3, 2, 1, 0], [0, 1, 4, 5, 2, 3], [3, -1, 0, 2, -5, 4], [0, 1, 2, 3, 5, 4]]}
    args: {self: {shape: [2, 3, 2, 2, 3, 2]}, dims: $dims}
  every_order_of_four:
    doc: Ports build each order from a few transposes, and look the steps up in a table.
    sample: 48
    matrix:
      dims: [[0, 1, 2, 3], [0, 1, 3, 2], [0, 2, 1, 3], [0, 2, 3, 1], [0, 3, 1, 2], [0, 3, 2, 1],
             [1, 0, 2, 3], [1, 0, 3, 2], [1, 2, 0, 3], [1, 2, 3, 0], [1, 3, 0, 2], [1, 3, 2, 0],
             [2, 0, 1, 3], [2, 0, 3, 1], [2, 1, 0, 3], [2, 1, 3, 0], [2, 3, 0, 1], [2, 3, 1, 0],
             [3, 0, 1, 2], [3, 0, 2, 1], [3, 1, 0, 2], [3, 1, 2, 0], [3, 2, 0, 1], [3, 2, 1, 0]]
      dtype: [bfloat16, float32]
      shape: [[2, 3, 32, 64], [3, 2, 5, 33]]
    args: {self: {shape: $shape, dtype: $dtype}, dims: $dims}
