format: 1
op: swapdims
signature:
  - swapdims(Tensor(a) self, int dim0, int dim1) -> Tensor(a)
doc: Another name for transpose, for which a port may have a kernel of its own.
use:
  - set: brief
    let: {ranks: [2, 3, 4, 5], sizes: short}
    matrix: {first: [0, 1, -2], second: [0, -1]}
    args: {dim0: $first, dim1: $second}
scenarios:
  one_number:
    args: {self: {shape: []}, dim0: 0, dim1: -1}
  no_such_dim:
    args: {self: {shape: [2, 3]}, dim0: 0, dim1: 2}
    raises: both must be dims of the input
