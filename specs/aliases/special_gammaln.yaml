format: 1
op: special_gammaln
signature:
  - special_gammaln(Tensor self) -> Tensor
  - special_gammaln.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: Another name for lgamma, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 16, float16: 1, bfloat16: 1}
  scale: min(4, 64 * eps('float32') / eps(dtype(out)))
  reason: Terms of about 4 cancel at its zeros. Half types work in float32, and have only its share of that.
unspecified:
  - {kind: signed_zero, reason: At 1 and 2 the terms cancel in any order.}
  - {kind: value, where: self > highest(dtype(out)) / 1000, reason: "x * log(x) may overflow before x is taken off."}
use:
  - {set: unary_brief, skip: {in_place: it has no such twin}}
