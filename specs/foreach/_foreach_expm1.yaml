format: 1
op: _foreach_expm1
signature:
  - _foreach_expm1(Tensor[] self) -> Tensor[]
  - _foreach_expm1_(Tensor(a!)[] self) -> ()
doc: expm1 of each tensor.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: As for expm1 itself.
search: {vary: [ranks, sizes, layouts], reason: "The spec of expm1 has the rules for unusual values."}
use:
  - foreach_brief
