format: 1
op: flipud
signature:
  - flipud(Tensor self) -> Tensor
doc: A copy with the first dim reversed.
use:
  - {set: brief_moving, let: {ranks: [1, 2, 3, 4, 5]}}
scenarios:
  one_number:
    args: {self: {shape: []}}
    raises: the input needs a dim
