format: 1
op: trunc
signature:
  - trunc(Tensor self) -> Tensor
  - trunc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - trunc_(Tensor(a!) self) -> Tensor(a!)
doc: Each element without its fraction. The sign stays, on a zero too.
laws:
  keeps_the_dtype: dtype(out) == dtype(self)
use: [unary_rounding]
scenarios:
  example:
    matrix: {dtype: float32}
    args: {self: {data: [-2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 2.75], dtype: $dtype}}
    expect: [-2, -1, -0.0, 0, 1, 2, 2]
