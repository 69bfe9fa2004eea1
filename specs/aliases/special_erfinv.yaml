format: 1
op: special_erfinv
signature:
  - special_erfinv(Tensor self) -> Tensor
  - special_erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: Another name for erfinv, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 16, float16: 1, bfloat16: 1}
  scale: out * (1 if dtype(out) in ['float16', 'bfloat16'] else 1 + out * out)
  reason: Polynomials in log(1 - x * x) lose digits towards the ends. Half types work in float32.
use:
  - {set: unary_brief, let: {domain: [-0.99, 0.99]}, skip: {in_place: it has no such twin}}
