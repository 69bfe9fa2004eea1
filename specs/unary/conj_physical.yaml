format: 1
op: conj_physical
signature:
  - conj_physical(Tensor self) -> Tensor
  - conj_physical_(Tensor(a!) self) -> Tensor(a!)
doc: The complex conjugate, written out. A real tensor is returned as it is.
use:
  - {set: unary, let: {main_dtype: complex64}, skip: {strided_special_values: they are real}}
  - {set: unary_in_place, let: {dtypes: inexact, main_dtype: complex64}}
scenarios:
  example:
    args: {self: {data: [1+2j, -3j], dtype: complex64}}
    expect: [1-2j, 3j]
