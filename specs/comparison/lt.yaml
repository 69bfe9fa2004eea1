format: 1
op: lt
signature:
  - lt.Tensor(Tensor self, Tensor other) -> Tensor
  - lt.Scalar(Tensor self, Scalar other) -> Tensor
  - lt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
  - lt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
  - lt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
  - lt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
doc: Whether each element of `self` is less than that of `other`.
use:
  - comparison_order
  - set: huge
    let: {values: small}
    args: {other: {shape: "$(shape[-1:])", dtype: $dtype, values: small}}
scenarios:
  example:
    matrix: {dtype: float32}
    args:
      self: {data: [1, 2, 3, -0.0, nan], dtype: $dtype}
      other: {data: [2, 2, 2, 0, nan], dtype: $dtype}
    expect: {data: [true, false, false, false, false], dtype: bool}
