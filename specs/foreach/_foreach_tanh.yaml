format: 1
op: _foreach_tanh
signature:
  - _foreach_tanh(Tensor[] self) -> Tensor[]
  - _foreach_tanh_(Tensor(a!)[] self) -> ()
doc: tanh of each tensor.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: As for tanh itself.
search: {vary: [ranks, sizes, layouts], reason: "The spec of tanh has the rules for unusual values."}
use:
  - foreach_brief
