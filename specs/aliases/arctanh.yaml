format: 1
op: arctanh
signature:
  - arctanh(Tensor self) -> Tensor
  - arctanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - arctanh_(Tensor(a!) self) -> Tensor(a!)
doc: Another name for atanh, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
    A complex result combines several real functions.
use:
  - {set: unary_brief, let: {domain: [-1, 1]}}
