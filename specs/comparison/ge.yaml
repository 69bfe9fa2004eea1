format: 1
op: ge
signature:
  - ge.Tensor(Tensor self, Tensor other) -> Tensor
  - ge.Scalar(Tensor self, Scalar other) -> Tensor
  - ge.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
  - ge.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
  - ge_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
  - ge_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
doc: Whether each element of `self` is at least that of `other`.
use: [comparison_order]
scenarios:
  example:
    matrix: {dtype: float32}
    args:
      self: {data: [1, 2, 3, -0.0, nan], dtype: $dtype}
      other: {data: [2, 2, 2, 0, nan], dtype: $dtype}
    expect: {data: [false, true, true, true, false], dtype: bool}
