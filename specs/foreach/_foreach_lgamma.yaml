format: 1
op: _foreach_lgamma
signature:
  - _foreach_lgamma(Tensor[] self) -> Tensor[]
  - _foreach_lgamma_(Tensor(a!)[] self) -> ()
doc: lgamma of each tensor.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  scale: "1"
  reason: As for lgamma itself.
search: {vary: [ranks, sizes, layouts], reason: "The spec of lgamma has the rules for unusual values."}
use:
  - {set: foreach_brief, let: {domain: [0.25, 9]}}
