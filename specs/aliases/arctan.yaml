format: 1
op: arctan
signature:
  - arctan(Tensor self) -> Tensor
  - arctan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - arctan_(Tensor(a!) self) -> Tensor(a!)
doc: Another name for atan, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
    A complex result combines several real functions.
use:
  - unary_brief
