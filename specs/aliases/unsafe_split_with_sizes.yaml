format: 1
op: unsafe_split_with_sizes
signature:
  - unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]
doc: "`split_with_sizes`, without the checks that autograd makes on writes to the pieces."
use:
  - set: brief
    let: {ranks: [1, 2, 3, 4, 5], sizes: short}
    matrix: {dim: [0, -1]}
    args: {split_sizes: "$([shape[dim] // 3, 0, shape[dim] - shape[dim] // 3])", dim: $dim}
  - set: brief_operands
    let: {trials: [special_float32, special_float64], shapes: {usual: [[5, 14]]}}
    args: {self: "$(operands[0])", split_sizes: [2, 3], dim: -2}
scenarios:
  does_not_fit:
    args: {self: {shape: [6]}, split_sizes: [2, 3]}
    raises: the sizes must add up to that of the dim
