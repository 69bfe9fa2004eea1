format: 1
set: accessor_stride
doc: All cases of stride, and so of sym_stride.
use: [accessor_of_dims]
scenarios:
  example:
    args: {self: {shape: [2, 3, 4]}}
    expect: [12, 4, 1]
  example_of_one_dim:
    matrix: {dim: [0, 1, 2, -1, -2, -3]}
    args: {self: {shape: [2, 3, 4]}, dim: $dim}
    expect: $([12, 4, 1][dim])
  channels_last_example:
    args: {self: {shape: [2, 3, 4, 5], layout: channels_last}}
    expect: [60, 1, 15, 3]
