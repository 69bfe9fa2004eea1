format: 1
op: sinc
signature:
  - sinc(Tensor self) -> Tensor
  - sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - sinc_(Tensor(a!) self) -> Tensor(a!)
doc: "`sin(pi * x) / (pi * x)`, and 1 at 0."
tolerance:
  ulps: {default: 6, float16: 1, bfloat16: 1}
  scale: min(1, 4 * eps('float32') / eps(dtype(out)))
  reason: The rounding of `pi * x` leaves an absolute error. Half types work in float32.
unspecified:
  - {kind: signed_zero, reason: At a whole number the sine may have either sign.}
  - {kind: value, where: abs(self) > 1e30, reason: "`pi * x` may overflow."}
search:
  where: not any((1e-8 < abs(self)) & (abs(self) < 1e-4))
  reason: There the gradient in float32 is mostly rounding.
gradients:
  tolerance:
    - ulps: 32
      scale: maximum(2, 0.5 / maximum(abs(self), 1e-30))
      where: dtype(out[0]) == 'float32'
      reason: Near zero, the derivative is the difference of two terms of the cotangent over x.
use:
  - {set: unary_special, skip: {complex_numbers: torch has a kernel for them}}
  - {set: unary_in_place, let: {dtypes: floating}}
scenarios:
  example:
    args: {self: {data: [0, 0.5, -1.5]}}
    expect: [1, 0.6366197723675814, -0.2122065907891938]
  complex_arguments:
    args: {self: {data: [0, 0.25+0.5j, -1.5j], dtype: complex64}}
    tolerance: {ulps: 16, reason: A complex sine and a complex division.}
