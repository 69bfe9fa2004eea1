format: 1
op: digamma
signature:
  - digamma(Tensor self) -> Tensor
  - digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - digamma_(Tensor(a!) self) -> Tensor(a!)
doc: The derivative of lgamma. It is -inf at 0, inf at -0.0, and NaN at negative whole numbers.
tolerance:
  ulps: {default: 32, float16: 1, bfloat16: 1}
  scale: min(4, 64 * eps('float32') / eps(dtype(out)))
  reason: Terms of about 4 cancel at its zeros. Half types work in float32, and have only its share of that.
use:
  - unary_special
  - {set: unary_in_place, let: {dtypes: floating}}
scenarios:
  example:
    args: {self: {data: [1, -0.5, 0, -0.0, -2]}}
    expect: [-0.5772156649015329, 0.03648997397857652, -inf, inf, nan]
  beside_the_poles:
    doc: The reflection needs the distance to the nearest integer, which pi * x has lost.
    args: {self: {data: [-0.99993896484375, -1.00006103515625, -30.0009765625, -1000.25, -100000.5]}}
