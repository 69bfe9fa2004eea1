format: 1
op: ne
signature:
  - ne.Tensor(Tensor self, Tensor other) -> Tensor
  - ne.Scalar(Tensor self, Scalar other) -> Tensor
  - ne.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
  - ne.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
  - ne_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
  - ne_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
doc: >-
  Whether each element of `self` differs from that of `other`. NaN differs from everything, and -0.0
  equals 0.0.
use:
  - comparison_equality
  - wide_unsigned_pair
scenarios:
  example:
    matrix: {dtype: float32}
    args:
      self: {data: [1, 2, 3, -0.0, nan], dtype: $dtype}
      other: {data: [2, 2, 2, 0, nan], dtype: $dtype}
    expect: {data: [true, false, true, false, true], dtype: bool}
