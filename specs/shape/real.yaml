format: 1
op: real
signature:
  - real(Tensor(a) self) -> Tensor(a)
doc: A view of the real parts, or a real tensor itself.
use:
  - {set: brief, let: {dtypes: [int32, inexact], sizes: short}}
