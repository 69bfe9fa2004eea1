format: 1
op: isnan
signature:
  - isnan(Tensor self) -> Tensor
  - isnan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: Whether each element is NaN; for a complex number, whether either part is.
laws:
  differs_from_itself: equal(out, self != self)
use: [unary_predicate]
scenarios:
  example:
    matrix: {dtype: float32}
    args: {self: {data: [nan, inf, 0, max], dtype: $dtype}}
    expect: [true, false, false, false]
  negative_nan:
    doc: A test of the bit pattern must ignore the sign.
    matrix: {dtype: floating}
    args: {self: {data: "$(copysign(nan, -1))", shape: [3], dtype: $dtype}}
    expect: [true, true, true]
