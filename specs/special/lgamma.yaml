format: 1
op: lgamma
signature:
  - lgamma(Tensor self) -> Tensor
  - lgamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - lgamma_(Tensor(a!) self) -> Tensor(a!)
doc: The logarithm of the magnitude of the gamma function. It is inf at 0 and at negative whole numbers.
tolerance:
  ulps: {default: 16, float16: 1, bfloat16: 1}
  scale: min(4, 64 * eps('float32') / eps(dtype(out)))
  reason: Terms of about 4 cancel at its zeros. Half types work in float32, and have only its share of that.
unspecified:
  - {kind: signed_zero, reason: At 1 and 2 the terms cancel in any order.}
  - {kind: value, where: self > highest(dtype(out)) / 1000, reason: "x * log(x) may overflow before x is taken off."}
use:
  - unary_special
  - {set: unary_in_place, let: {dtypes: floating}}
scenarios:
  example:
    args: {self: {data: [1, 5, -0.5, 0, -3, -inf]}}
    expect: [0, 3.1780538303479458, 1.2655121234846454, inf, inf, inf]
  beside_the_poles:
    doc: The reflection needs the distance to the nearest integer, which pi * x has lost.
    args: {self: {data: [-0.99993896484375, -1.00006103515625, -30.0009765625, -1000.25, -100000.5]}}
