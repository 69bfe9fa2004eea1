format: 1
op: bitwise_left_shift
signature:
  - bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor
  - bitwise_left_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor
  - bitwise_left_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
  - bitwise_left_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
doc: "`self * 2 ** other`, wrapped around."
use: [binary_shift]
scenarios:
  example:
    args: {self: {data: [3, -1, 1, 1], dtype: int8}, other: {data: [2, 3, 7, 8], dtype: int8}}
    expect: [12, -8, -128, 0]
