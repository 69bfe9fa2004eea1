format: 1
op: special_xlog1py
signature:
  - special_xlog1py(Tensor self, Tensor other) -> Tensor
  - special_xlog1py.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
  - special_xlog1py.other_scalar(Tensor self, Scalar other) -> Tensor
  - special_xlog1py.self_scalar(Scalar self, Tensor other) -> Tensor
doc: "`self * log1p(other)`, which is 0 where `self` is, unless `other` is NaN."
tolerance:
  ulps: {default: 6, float16: 2, bfloat16: 2}
  reason: A logarithm within 4 ULPs and a product. torch rounds both in half types.
use:
  - {set: binary_floating, let: {other_values: positive}}
  - {set: binary_host, let: {dtypes: floating, other_values: positive}}
scenarios:
  example:
    args: {self: {data: [0, 0, 2, 2]}, other: {data: [-1, nan, -1, 1e-20]}}
    expect: [0, nan, -inf, 2e-20]
  large_integers:
    args: {self: {data: [4294967297, 2], dtype: int64}, other: {data: [3, 4294967297], dtype: int64}}
  number_first:
    matrix: {dtype: [int32, float32], scalar: [0, 2.5]}
    args: {self: $scalar, other: {data: [0, 1, 3], dtype: $dtype}}
  number_second:
    matrix: {dtype: [int32, float32], scalar: [-1, 0.75]}
    args: {self: {data: [0, -2, 3], dtype: $dtype}, other: $scalar}
