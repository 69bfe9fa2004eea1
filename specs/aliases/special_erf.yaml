format: 1
op: special_erf
signature:
  - special_erf(Tensor self) -> Tensor
  - special_erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: Another name for erf, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
unspecified:
  kind: value
  where: dtype(self) in ['float16', 'bfloat16'] and 0 < abs(self) < 0.001
  reason: torch's vector kernel for half types has an absolute error of 1e-7; its scalar kernel has not.
use:
  - {set: unary_brief, skip: {in_place: it has no such twin}}
