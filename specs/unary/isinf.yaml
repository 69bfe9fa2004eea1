format: 1
op: isinf
signature:
  - isinf(Tensor self) -> Tensor
  - isinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: >-
  Whether each element is infinite, of either sign; for a complex number, whether either part is.
laws:
  definition: equal(out, isinf(self))
use: [unary_predicate]
scenarios:
  example:
    matrix: {dtype: float32}
    args: {self: {data: [inf, -inf, nan, max], dtype: $dtype}}
    expect: [true, true, false, false]
