format: 1
op: special_xlogy
signature:
  - special_xlogy(Tensor self, Tensor other) -> Tensor
  - special_xlogy.other_scalar(Tensor self, Scalar other) -> Tensor
  - special_xlogy.self_scalar(Scalar self, Tensor other) -> Tensor
doc: Another name for xlogy, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 6, float16: 2, bfloat16: 2}
  reason: A logarithm within 4 ULPs and a product. torch rounds both in half types.
use:
  - {set: binary_brief, let: {dtypes: floating, other_values: positive, scalars: [3, 0.75]}, skip: {in_place: it has no such twin}}
scenarios:
  number_first:
    matrix: {number: [0, 2.5]}
    args: {self: $number, other: {data: [0, -1, 2, nan]}}
  integers_past_32_bits:
    args: {self: {data: [0, 3, $(2 ** 33)], dtype: int64}, other: {data: [0, $(2 ** 35), 5], dtype: int64}}
