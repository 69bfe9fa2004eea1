format: 1
op: special_erfc
signature:
  - special_erfc(Tensor self) -> Tensor
  - special_erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: Another name for erfc, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 16, float16: 1, bfloat16: 1}
  scale: out * (1 if dtype(out) in ['float16', 'bfloat16'] else maximum(1, minimum(self, 30) * minimum(abs(self), 30) / 8))
  reason: It falls as exp(-x * x), which magnifies the rounding of the square. Half types work in float32.
use:
  - {set: unary_brief, skip: {in_place: it has no such twin}}
