format: 1
op: frac
signature:
  - frac(Tensor self) -> Tensor
  - frac.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - frac_(Tensor(a!) self) -> Tensor(a!)
doc: "`x - trunc(x)`, which has the sign of x. It is NaN for an infinity."
unspecified:
  - {kind: signed_zero, reason: "The difference is 0.0 for every whole number, and modf keeps the sign."}
use:
  - {set: unary_same_dtype, let: {dtypes: floating}}
scenarios:
  example:
    args: {self: {data: [1.25, -1.25, 3, inf]}}
    expect: [0.25, -0.25, 0, nan]
  integers:
    args: {self: {shape: [3], dtype: int64}}
    raises: the input must be floating
