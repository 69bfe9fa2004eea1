format: 1
op: special_expit
signature:
  - special_expit(Tensor self) -> Tensor
  - special_expit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: Another name for sigmoid, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  scale: out * abs(1 - out) if is_complex(out) else 0
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
    A complex result combines several real functions, and near a pole the sum cancels.
unspecified:
  kind: value
  where: -746 < self < -709 if dtype(self) == 'float64' else false
  reason: The result is subnormal, and torch gives 0 because its exp(-x) overflows.
use:
  - {set: unary_brief, skip: {in_place: it has no such twin}}
