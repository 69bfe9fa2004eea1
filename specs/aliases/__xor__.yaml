format: 1
op: __xor__
signature:
  - __xor__.Tensor(Tensor self, Tensor other) -> Tensor
  - __xor__.Scalar(Tensor self, Scalar other) -> Tensor
doc: Another name for bitwise_xor, for which a port may have a kernel of its own.
use:
  - {set: binary_brief, let: {dtypes: [bool, integer], main_dtype: int32, scalars: [3, -2]}, skip: {in_place: it has no such twin}}
