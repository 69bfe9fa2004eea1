format: 1
op: _foreach_acos
signature:
  - _foreach_acos(Tensor[] self) -> Tensor[]
  - _foreach_acos_(Tensor(a!)[] self) -> ()
doc: acos of each tensor.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: As for acos itself.
search: {vary: [ranks, sizes, layouts], reason: "The spec of acos has the rules for unusual values."}
use:
  - {set: foreach_brief, let: {domain: [-1, 1]}}
