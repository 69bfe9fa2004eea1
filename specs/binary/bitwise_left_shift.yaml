format: 1
op: bitwise_left_shift
signature:
  - bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor
  - bitwise_left_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor
  - bitwise_left_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
  - bitwise_left_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
  - bitwise_left_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
doc: "`self * 2 ** other`, wrapped around."
use: [binary_shift]
scenarios:
  example:
    args: {self: {data: [3, -1, 1, 1], dtype: int8}, other: {data: [2, 3, 7, 8], dtype: int8}}
    expect: [12, -8, -128, 0]
  number_in_place:
    in_place: true
    matrix: {dtype: [int8, int64], layout: [contiguous, stepped]}
    args: {self: {shape: [3, 19], dtype: $dtype, layout: $layout, values: wide}, other: 3}
