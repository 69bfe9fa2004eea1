format: 1
op: bitwise_and
signature:
  - bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor
  - bitwise_and.Scalar(Tensor self, Scalar other) -> Tensor
  - bitwise_and.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
  - bitwise_and.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
  - bitwise_and.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
  - bitwise_and.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
  - bitwise_and_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
  - bitwise_and_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
doc: The bits that are set in both operands.
use:
  - binary_bitwise
  - set: huge
    let: {values: small}
    args: {other: {shape: "$(shape[-1:])", dtype: $dtype, values: small}}
  - wide_unsigned_pair
scenarios:
  example:
    matrix: {dtype: int32}
    args:
      self: {data: [12, -1, -4], dtype: $dtype}
      other: {data: [10, 6, -5], dtype: $dtype}
    expect: [8, 6, -8]
  bools:
    matrix: {dtype: bool}
    args:
      self: {data: [0, 0, 1, 1], dtype: $dtype}
      other: {data: [0, 1, 0, 1], dtype: $dtype}
    expect: [false, false, false, true]
