format: 1
op: hardsigmoid
signature:
  - hardsigmoid(Tensor self) -> Tensor
  - hardsigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - hardsigmoid_(Tensor(a!) self) -> Tensor(a!)
doc: >
  `min(max(x + 3, 0), 6) / 6`. The slope is 1/6, where other frameworks have 0.2.
tolerance:
  ulps: {default: 2, float16: 1, bfloat16: 1}
  scale: "0.5 if dtype(self) in ['float32', 'float64'] else 0"
  reason: >
    Written as x / 6 + 0.5, it cancels near -3. Half types are computed in float32 and rounded once.
use:
  - {set: activation, let: {kinks: [-3, 3]}}
  - {set: unary_in_place, let: {dtypes: floating}}
  - unary_out
scenarios:
  example:
    args: {self: {data: [-4, -1.5, 0, 1.5, 4]}}
    expect: [0, 0.25, 0.5, 0.75, 1]
  integers:
    args: {self: {shape: [3], dtype: int64}}
    raises: the input must be floating
