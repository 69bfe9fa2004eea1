format: 1
op: bitwise_right_shift
signature:
  - bitwise_right_shift.Tensor(Tensor self, Tensor other) -> Tensor
  - bitwise_right_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor
  - bitwise_right_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
  - bitwise_right_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
  - bitwise_right_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
doc: "`self / 2 ** other`, rounded down, so the sign stays."
use: [binary_shift]
scenarios:
  example:
    args: {self: {data: [13, -13, -1, 5], dtype: int8}, other: {data: [2, 2, 9, 9], dtype: int8}}
    expect: [3, -4, -1, 0]
  number_in_place:
    in_place: true
    matrix: {dtype: [int8, int64], layout: [contiguous, stepped]}
    args: {self: {shape: [3, 19], dtype: $dtype, layout: $layout, values: wide}, other: 3}
  unpacks_nibbles:
    doc: Each word meets a row of counts, and a port takes the first count for all.
    matrix: {dtype: [uint8, int32, int64]}
    args:
      self: {shape: [3, 5, 1], dtype: $dtype, values: wide}
      other: {data: "$(range(0, 8 if dtype == 'uint8' else 32, 4))", dtype: $dtype}
