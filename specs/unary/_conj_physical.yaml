format: 1
op: _conj_physical
signature:
  - _conj_physical(Tensor self) -> Tensor
doc: The kernel behind conj_physical for complex tensors.
use:
  - {set: crossed, let: {dtypes: complex, sizes: short}}
  - {set: every_value, let: {dtypes: complex}}
scenarios:
  real_numbers_stay:
    args: {self: {shape: [9], dtype: int64, values: wide}}
