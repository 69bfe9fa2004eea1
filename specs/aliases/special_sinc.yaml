format: 1
op: special_sinc
signature:
  - special_sinc(Tensor self) -> Tensor
  - special_sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: Another name for sinc, for which a port may have a kernel of its own.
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
  - {set: unary_brief, skip: {in_place: it has no such twin}}
