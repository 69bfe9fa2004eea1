format: 1
op: bitwise_xor
signature:
  - bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor
  - bitwise_xor.Scalar(Tensor self, Scalar other) -> Tensor
  - bitwise_xor.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
  - bitwise_xor.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
  - bitwise_xor.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
  - bitwise_xor.Scalar_Tensor_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
  - bitwise_xor_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
  - bitwise_xor_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
doc: The bits that are set in exactly one operand.
use:
  - binary_bitwise
  - wide_unsigned_pair
scenarios:
  example:
    matrix: {dtype: int32}
    args:
      self: {data: [12, -1, -4], dtype: $dtype}
      other: {data: [10, 6, -5], dtype: $dtype}
    expect: [6, -7, 7]
  bools:
    matrix: {dtype: bool}
    args:
      self: {data: [0, 0, 1, 1], dtype: $dtype}
      other: {data: [0, 1, 0, 1], dtype: $dtype}
    expect: [false, true, true, false]
