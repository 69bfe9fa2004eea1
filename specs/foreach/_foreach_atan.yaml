format: 1
op: _foreach_atan
signature:
  - _foreach_atan(Tensor[] self) -> Tensor[]
  - _foreach_atan_(Tensor(a!)[] self) -> ()
doc: atan of each tensor.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: As for atan itself.
search: {vary: [ranks, sizes, layouts], reason: "The spec of atan has the rules for unusual values."}
use:
  - foreach_brief
