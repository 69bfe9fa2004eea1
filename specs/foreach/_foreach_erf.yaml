format: 1
op: _foreach_erf
signature:
  - _foreach_erf(Tensor[] self) -> Tensor[]
  - _foreach_erf_(Tensor(a!)[] self) -> ()
doc: erf of each tensor.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: As for erf itself.
search: {vary: [layouts], reason: "The spec of erf has the rules for unusual values."}
use:
  - foreach_brief
