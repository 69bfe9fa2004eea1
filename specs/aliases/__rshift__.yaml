format: 1
op: __rshift__
signature:
  - __rshift__.Tensor(Tensor self, Tensor other) -> Tensor
  - __rshift__.Scalar(Tensor self, Scalar other) -> Tensor
doc: Another name for bitwise_right_shift, for which a port may have a kernel of its own.
use:
  - {set: binary_brief, let: {dtypes: integer, main_dtype: int32, other_values: positive, scalars: [0, 3, 7]}, skip: {in_place: it has no such twin}}
