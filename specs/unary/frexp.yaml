format: 1
op: frexp
signature:
  - frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent)
doc: A mantissa of magnitude in [0.5, 1) and an int32 exponent. Zero, NaN and infinities are their own mantissa.
unspecified:
  - {kind: value, result: 1, where: ~isfinite(self), reason: C leaves this exponent open.}
use:
  - {set: unary, let: {dtypes: floating}}
  - unary_floating
scenarios:
  example:
    args: {self: {data: [8, -0.75, 0, subnormal]}}
    expect: {data: [[0.5, -0.75, 0, 0.5], [4, 0, 0, -148]], dtype: [float32, int32]}
  integers:
    args: {self: {shape: [3], dtype: int64}}
    raises: the input must be floating
