format: 1
op: gt
signature:
  - gt.Tensor(Tensor self, Tensor other) -> Tensor
  - gt.Scalar(Tensor self, Scalar other) -> Tensor
  - gt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
  - gt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
  - gt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
  - gt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
doc: Whether each element of `self` is greater than that of `other`.
use: [comparison_order]
scenarios:
  example:
    matrix: {dtype: float32}
    args:
      self: {data: [1, 2, 3, -0.0, nan], dtype: $dtype}
      other: {data: [2, 2, 2, 0, nan], dtype: $dtype}
    expect: {data: [false, false, true, false, false], dtype: bool}
