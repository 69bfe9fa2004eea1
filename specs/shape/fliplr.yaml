format: 1
op: fliplr
signature:
  - fliplr(Tensor self) -> Tensor
doc: A copy with the second dim reversed.
use:
  - {set: brief_moving, let: {ranks: [2, 3, 4, 5]}}
scenarios:
  vector:
    args: {self: {shape: [3]}}
    raises: the input needs two dims
