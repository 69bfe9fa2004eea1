format: 1
op: special_i0
signature:
  - special_i0(Tensor self) -> Tensor
  - special_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: Another name for i0, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 16, float16: 1, bfloat16: 1}
  reason: An exp times a Chebyshev series. Half types work in float32.
unspecified:
  kind: value
  where: abs(self) > (700 if dtype(out) == 'float64' else 85)
  reason: exp overflows a little before the result does, and torch gives NaN for an infinity.
use:
  - {set: unary_brief, skip: {in_place: it has no such twin}}
