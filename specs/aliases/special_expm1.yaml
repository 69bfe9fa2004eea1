format: 1
op: special_expm1
signature:
  - special_expm1(Tensor self) -> Tensor
  - special_expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: Another name for expm1, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
    A complex result combines several real functions.
use:
  - {set: unary_brief, skip: {in_place: it has no such twin}}
