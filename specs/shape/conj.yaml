format: 1
op: conj
signature:
  - conj(Tensor(a) self) -> Tensor(a)
doc: A view of the conjugates, or a real tensor itself.
use:
  - {set: brief, let: {dtypes: [int32, inexact], sizes: short}}
