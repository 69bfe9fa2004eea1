format: 1
op: _reshape_copy
signature:
  - _reshape_copy(Tensor self, SymInt[] size) -> Tensor
doc: A contiguous copy with another shape.
use:
  - {set: brief_moving, args: {size: "$(shape[::-1] + [1])"}}
