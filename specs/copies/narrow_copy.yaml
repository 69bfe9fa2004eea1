format: 1
op: narrow_copy
signature:
  - narrow_copy(Tensor self, int dim, SymInt start, SymInt length) -> Tensor
doc: As narrow, but the result is a contiguous copy.
gradients:
  where: start >= 0 or start + length < 0
  reason: Where a negative start reaches the end, the backward pass of torch takes an empty slice.
use:
  - {set: view_copy, let: {ranks: [1, 2, 3, 4, 5]}, matrix: {dim: [0, -1]}, args: {dim: $dim, start: "$(shape[dim] // 2)", length: "$((shape[dim] + 1) // 2)"}}
  - {set: shape_dim, let: {lowest_rank: 1}, args: {start: -1, length: 1}}
  - shape_narrow
scenarios:
  does_not_fit:
    matrix: {span: [[3, 2], [-5, 1], [0, -1]]}
    args: {self: {shape: [4]}, dim: 0, start: "$(span[0])", length: "$(span[1])"}
    raises: the slices must lie within the dim
