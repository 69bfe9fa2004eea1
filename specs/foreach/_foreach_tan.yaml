format: 1
op: _foreach_tan
signature:
  - _foreach_tan(Tensor[] self) -> Tensor[]
  - _foreach_tan_(Tensor(a!)[] self) -> ()
doc: tan of each tensor.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: As for tan itself.
search: {vary: [ranks, sizes, layouts], reason: "The spec of tan has the rules for unusual values."}
use:
  - foreach_brief
