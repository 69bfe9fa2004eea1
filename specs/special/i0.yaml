format: 1
op: i0
signature:
  - i0(Tensor self) -> Tensor
  - i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - i0_(Tensor(a!) self) -> Tensor(a!)
doc: The modified Bessel function of the first kind, of order 0.
tolerance:
  ulps: {default: 16, float16: 1, bfloat16: 1}
  reason: An exp times a Chebyshev series. Half types work in float32.
unspecified:
  kind: value
  where: abs(self) > (700 if dtype(out) == 'float64' else 85)
  reason: exp overflows a little before the result does, and torch gives NaN for an infinity.
use:
  - unary_special
  - {set: unary_in_place, let: {dtypes: floating}}
scenarios:
  example:
    args: {self: {data: [0, 1, -10]}}
    expect: [1, 1.2660658777520084, 2815.716628466254]
