format: 1
op: transpose
signature:
  - transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)
  - transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)
doc: A view with two dims swapped.
use:
  - {set: shape, skip: {vector_tails: a view moves no data}, args: {dim0: 0, dim1: -1}}
  - {set: shape_dim, rename: {dim: dim0}, args: {dim1: -1}}
  - {set: crossed_dim, rename: {dim: dim0}, matrix: {second: [0, 1, -1]}, where: second < rank, args: {dim1: $second}}
scenarios:
  example:
    args: {self: {shape: [2, 3, 4]}, dim0: 2, dim1: 0}
    expect: {shape: [4, 3, 2], strides: [1, 4, 12], view_of: self}
  in_place:
    in_place: true
    matrix: {dims: [[0, -1], [1, 1]]}
    args: {self: {shape: [2, 3, 4]}, dim0: "$(dims[0])", dim1: "$(dims[1])"}
  every_pair_of_dims:
    doc: Ports have a kernel for each pair, and for whole and padded tiles.
    sample: 18
    matrix:
      pair: [[0, 1], [0, 2], [3, 0], [1, 2], [-1, 1], [-2, -1]]
      shape: [[2, 3, 32, 64], [3, 2, 33, 35], [1, 32, 32, 3]]
      dtype: [int32, bfloat16, float32]
    args: {self: {shape: $shape, dtype: $dtype, values: wide}, dim0: "$(pair[0])", dim1: "$(pair[1])"}
