format: 1
set: accessor_size
doc: All cases of size, and so of sym_size.
use: [accessor_of_dims]
scenarios:
  example:
    args: {self: {shape: [2, 3, 4, 5]}}
    expect: [2, 3, 4, 5]
  example_of_one_dim:
    matrix: {dim: [0, 1, 2, -1, -2, -3]}
    args: {self: {shape: [2, 3, 4]}, dim: $dim}
    expect: $([2, 3, 4][dim])
