format: 1
op: ceil
signature:
  - ceil(Tensor self) -> Tensor
  - ceil.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - ceil_(Tensor(a!) self) -> Tensor(a!)
doc: >-
  The smallest whole number that is not below each element. Above -1, a negative number gives -0.0.
laws:
  keeps_the_dtype: dtype(out) == dtype(self)
use: [unary_rounding]
scenarios:
  example:
    matrix: {dtype: float32}
    args: {self: {data: [-2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 2.75], dtype: $dtype}}
    expect: [-2, -1, -0.0, 1, 2, 3, 3]
