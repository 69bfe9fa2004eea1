format: 1
op: eq
signature:
  - eq.Tensor(Tensor self, Tensor other) -> Tensor
  - eq.Scalar(Tensor self, Scalar other) -> Tensor
  - eq.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
  - eq.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
  - eq_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
  - eq_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
doc: >-
  Whether each element of `self` equals that of `other`. NaN equals nothing, and -0.0 equals 0.0.
use:
  - comparison_equality
  - set: huge
    let: {values: small}
    args: {other: {shape: "$(shape[-1:])", dtype: $dtype, values: small}}
  - wide_unsigned_pair
scenarios:
  example:
    matrix: {dtype: float32}
    args:
      self: {data: [1, 2, 3, -0.0, nan], dtype: $dtype}
      other: {data: [2, 2, 2, 0, nan], dtype: $dtype}
    expect: {data: [false, true, false, true, false], dtype: bool}
