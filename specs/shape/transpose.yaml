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
  - shape_transpose
scenarios:
  example:
    args: {self: {shape: [2, 3, 4]}, dim0: 2, dim1: 0}
    expect: {shape: [4, 3, 2], strides: [1, 4, 12], view_of: self}
  in_place:
    in_place: true
    matrix: {dims: [[0, -1], [1, 1]]}
    args: {self: {shape: [2, 3, 4]}, dim0: "$(dims[0])", dim1: "$(dims[1])"}
  every_pair_of_five_dims:
    doc: Ports with four dims merge two of the five, which may not be those that move.
    matrix: {dim0: [0, 1, 2, 3], dim1: [1, 2, 3, 4], shape: [[2, 3, 4, 5, 6], [1, 3, 3, 3, 3]]}
    where: dim0 < dim1
    args: {self: {shape: $shape}, dim0: $dim0, dim1: $dim1}
