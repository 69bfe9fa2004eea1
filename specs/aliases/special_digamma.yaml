format: 1
op: special_digamma
signature:
  - special_digamma(Tensor self) -> Tensor
  - special_digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: Another name for digamma, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 32, float16: 1, bfloat16: 1}
  scale: min(4, 64 * eps('float32') / eps(dtype(out)))
  reason: Terms of about 4 cancel at its zeros. Half types work in float32, and have only its share of that.
use:
  - {set: unary_brief, skip: {in_place: it has no such twin}}
