format: 1
op: special_ndtr
signature:
  - special_ndtr(Tensor self) -> Tensor
  - special_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: The standard normal distribution function.
tolerance: {ulps: {default: 8, float16: 2, bfloat16: 2}, scale: "1", reason: "torch takes (1 + erf) / 2, whose error is absolute."}
unspecified:
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
use:
  - {set: unary_brief, skip: {in_place: it has no such twin}}
scenarios:
  example:
    args: {self: {data: [0, -inf, inf]}}
    expect: [0.5, 0, 1]
