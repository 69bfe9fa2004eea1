format: 1
op: le
signature:
  - le.Tensor(Tensor self, Tensor other) -> Tensor
  - le.Scalar(Tensor self, Scalar other) -> Tensor
  - le.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
  - le.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
  - le_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
  - le_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
doc: Whether each element of `self` is at most that of `other`.
use: [comparison_order]
scenarios:
  example:
    matrix: {dtype: float32}
    args:
      self: {data: [1, 2, 3, -0.0, nan], dtype: $dtype}
      other: {data: [2, 2, 2, 0, nan], dtype: $dtype}
    expect: {data: [true, true, false, true, false], dtype: bool}
