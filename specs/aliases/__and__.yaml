format: 1
op: __and__
signature:
  - __and__.Tensor(Tensor self, Tensor other) -> Tensor
  - __and__.Scalar(Tensor self, Scalar other) -> Tensor
doc: Another name for bitwise_and, for which a port may have a kernel of its own.
use:
  - {set: binary_brief, let: {dtypes: [bool, integer], main_dtype: int32, scalars: [3, -2]}, skip: {in_place: it has no such twin}}
