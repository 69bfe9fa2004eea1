format: 1
op: special_exp2
signature:
  - special_exp2(Tensor self) -> Tensor
  - special_exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: Another name for exp2, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
use:
  - {set: unary_brief, skip: {in_place: it has no such twin}}
