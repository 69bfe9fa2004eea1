format: 1
op: swapaxes
signature:
  - swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a)
doc: Another name for transpose, for which a port may have a kernel of its own.
use:
  - set: brief
    let: {ranks: [2, 3, 4, 5], sizes: short}
    matrix: {first: [0, 1, -2], second: [0, -1]}
    args: {axis0: $first, axis1: $second}
scenarios:
  one_number:
    args: {self: {shape: []}, axis0: 0, axis1: -1}
  no_such_dim:
    args: {self: {shape: [2, 3]}, axis0: 0, axis1: 2}
    raises: both must be dims of the input
