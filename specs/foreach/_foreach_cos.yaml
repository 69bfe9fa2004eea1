format: 1
op: _foreach_cos
signature:
  - _foreach_cos(Tensor[] self) -> Tensor[]
  - _foreach_cos_(Tensor(a!)[] self) -> ()
doc: cos of each tensor.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: As for cos itself.
search: {vary: [ranks, sizes, layouts], reason: "The spec of cos has the rules for unusual values."}
use:
  - foreach_brief
