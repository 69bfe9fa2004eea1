format: 1
op: t
signature:
  - t(Tensor(a) self) -> Tensor(a)
  - t_(Tensor(a!) self) -> Tensor(a!)
doc: A view of a matrix with its dims swapped. A vector or a 0-d tensor stays as it is.
use:
  - {set: shape, where: len(shape) < 3}
  - {set: crossed, let: {ranks: [0, 1, 2]}}
scenarios:
  example:
    args: {self: {shape: [2, 3]}}
    expect: {shape: [3, 2], strides: [1, 3], view_of: self}
  three_dims:
    args: {self: {shape: [2, 3, 4]}}
    raises: at most two dims
  in_place:
    in_place: true
    matrix: {shape: [[4], [2, 3]]}
    args: {self: {shape: $shape}}
