format: 1
op: __lshift__
signature:
  - __lshift__.Tensor(Tensor self, Tensor other) -> Tensor
  - __lshift__.Scalar(Tensor self, Scalar other) -> Tensor
doc: Another name for bitwise_left_shift, for which a port may have a kernel of its own.
use:
  - {set: binary_brief, let: {dtypes: integer, main_dtype: int32, other_values: positive, scalars: [0, 3, 7]}, skip: {in_place: it has no such twin}}
