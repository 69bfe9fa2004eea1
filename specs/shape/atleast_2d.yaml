format: 1
op: atleast_2d
signature:
  - atleast_2d(Tensor self) -> Tensor
  - atleast_2d.Sequence(Tensor[] tensors) -> Tensor[]
doc: The tensor, or a view of it with dims of size 1 added up to rank 2.
use:
  - {set: brief_moving, let: {ranks: [0, 1, 2, 3], sizes: short}}
  - set: brief_operands
    let: {trials: [], shapes: {rank_5: [[2, 1, 3, 2, 3]]}}
    args: {self: "$(operands[0])"}
scenarios:
  several:
    args: {tensors: [{shape: []}, {shape: [3], dtype: int64}, {shape: [2, 3], layout: transposed}, {shape: [0, 1, 2, 2]}]}
