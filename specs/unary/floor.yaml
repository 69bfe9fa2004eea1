format: 1
op: floor
signature:
  - floor(Tensor self) -> Tensor
  - floor.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - floor_(Tensor(a!) self) -> Tensor(a!)
doc: The largest whole number that is not above each element.
laws:
  keeps_the_dtype: dtype(out) == dtype(self)
use: [unary_rounding]
scenarios:
  example:
    matrix: {dtype: float32}
    args: {self: {data: [-2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 2.75], dtype: $dtype}}
    expect: [-3, -2, -1, 0, 1, 2, 2]
