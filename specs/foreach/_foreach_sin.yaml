format: 1
op: _foreach_sin
signature:
  - _foreach_sin(Tensor[] self) -> Tensor[]
  - _foreach_sin_(Tensor(a!)[] self) -> ()
doc: sin of each tensor.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: As for sin itself.
search: {vary: [ranks, sizes, layouts], reason: "The spec of sin has the rules for unusual values."}
use:
  - foreach_brief
