format: 1
op: moveaxis
signature:
  - moveaxis.int(Tensor(a) self, int source, int destination) -> Tensor(a)
  - moveaxis.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)
doc: Another name for movedim, for which a port may have a kernel of its own.
use:
  - set: brief
    let: {ranks: [2, 3, 4, 5], sizes: short}
    matrix: {first: [0, 1, -1], to: [0, -2, -1]}
    args: {source: $first, destination: $to}
scenarios:
  several_dims:
    args: {self: {shape: [2, 3, 4, 5]}, source: [0, -1], destination: [2, 0]}
  one_number:
    args: {self: {shape: []}, source: 0, destination: -1}
  no_such_dim:
    args: {self: {shape: [2, 3]}, source: 0, destination: 2}
    raises: both must be dims of the input
