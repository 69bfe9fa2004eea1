format: 1
op: imag
signature:
  - imag(Tensor(a) self) -> Tensor(a)
doc: A view of the imaginary parts.
use:
  - {set: brief, let: {dtypes: complex, sizes: short}}
scenarios:
  real_input:
    args: {self: {shape: [3]}}
    raises: a real tensor has no such view
