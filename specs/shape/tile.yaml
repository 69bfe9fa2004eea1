format: 1
op: tile
signature:
  - tile(Tensor self, SymInt[] dims) -> Tensor
doc: As repeat, but a list that is too short is filled with ones in front.
use:
  - {set: crossed, let: {sizes: short}, matrix: {dims: [[], [2], [2, 1], [1, 3], [2, 1, 1, 1, 2], [0]]}, args: {dims: $dims}}
  - {set: every_value, args: {dims: [2]}}
scenarios:
  example:
    args: {self: {data: [[1, 2]]}, dims: [2]}
    expect: {data: [[1, 2, 1, 2]], view_of: nothing}
  negative_count:
    args: {self: {shape: [2]}, dims: [-1]}
    raises: counts cannot be negative
  counts_for_each_dim:
    matrix: {shape: [[3], [2, 3], [2, 1, 3], [2, 3, 1, 2]], dims: [[2, 3], [2, 1, 3], [1, 2, 2, 3]]}
    args: {self: {shape: $shape}, dims: $dims}
