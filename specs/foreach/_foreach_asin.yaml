format: 1
op: _foreach_asin
signature:
  - _foreach_asin(Tensor[] self) -> Tensor[]
  - _foreach_asin_(Tensor(a!)[] self) -> ()
doc: asin of each tensor.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: As for asin itself.
search: {vary: [ranks, sizes, layouts], reason: "The spec of asin has the rules for unusual values."}
use:
  - {set: foreach_brief, let: {domain: [-1, 1]}}
