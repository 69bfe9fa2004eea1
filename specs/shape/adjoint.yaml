format: 1
op: adjoint
signature:
  - adjoint(Tensor(a) self) -> Tensor(a)
doc: A view of the conjugate transpose of each matrix.
use:
  - {set: brief, let: {ranks: [2, 3, 4, 5], sizes: short}}
scenarios:
  vector:
    args: {self: {shape: [3]}}
    raises: a vector has no adjoint
  one_number:
    args: {self: {shape: []}}
