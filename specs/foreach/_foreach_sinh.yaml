format: 1
op: _foreach_sinh
signature:
  - _foreach_sinh(Tensor[] self) -> Tensor[]
  - _foreach_sinh_(Tensor(a!)[] self) -> ()
doc: sinh of each tensor.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: As for sinh itself.
search: {vary: [ranks, sizes, layouts], reason: "The spec of sinh has the rules for unusual values."}
use:
  - foreach_brief
