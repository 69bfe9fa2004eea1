format: 1
op: ravel
signature:
  - ravel(Tensor(a) self) -> Tensor(a)
doc: The elements in row-major order. It is a view only of a contiguous tensor.
use:
  - brief_moving
