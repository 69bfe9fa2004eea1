format: 1
op: arctan2
signature:
  - arctan2(Tensor self, Tensor other) -> Tensor
  - arctan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)
doc: Another name for atan2, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
gradients:
  where: >-
    all([not is_integer(x) or dtype(x) != 'uint8' and all(abs(1.0 * x) < sqrt(highest(dtype(x)))) for x in
    [self, other]])
  reason: torch squares and negates an integer operand in its own dtype, where that overflows.
use:
  - {set: binary_brief, skip: {scalar: it takes no number}}
