format: 1
op: mish
signature:
  - mish(Tensor self) -> Tensor
  - mish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - mish_(Tensor(a!) self) -> Tensor(a!)
doc: >
  `x * tanh(softplus(x))`.
tolerance:
  ulps: {default: 12, float16: 1, bfloat16: 1}
  reason: >
    An exp, a log1p and a tanh, each within 4 ULPs. Half types are computed in float32 and rounded
    once.
unspecified:
  kind: value
  where: (-750 < self < -700) if dtype(self) == 'float64' else (-110 < self < -85)
  reason: exp(x) is subnormal here, and x magnifies its rounding.
use:
  - activation
  - {set: unary_in_place, let: {dtypes: floating}}
  - unary_out
  - unary_exponential
scenarios:
  example:
    args: {self: {data: [0, 1, -1, 1000]}}
    expect: [0, 0.8650983882673103, -0.30340146137410895, 1000]
  integers:
    args: {self: {shape: [3], dtype: int64}}
    raises: the input must be floating
