format: 1
op: _reshape_copy
signature:
  - _reshape_copy(Tensor self, SymInt[] size) -> Tensor
doc: A contiguous copy with another shape.
use:
  - {set: brief_moving, args: {size: "$(shape[::-1] + [1])"}}
scenarios:
  does_not_fit:
    args: {self: {shape: [2, 3]}, size: [5]}
    raises: the number of elements must stay the same
