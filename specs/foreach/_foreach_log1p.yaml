format: 1
op: _foreach_log1p
signature:
  - _foreach_log1p(Tensor[] self) -> Tensor[]
  - _foreach_log1p_(Tensor(a!)[] self) -> ()
doc: log1p of each tensor.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: As for log1p itself.
search: {vary: [ranks, sizes, layouts], reason: "The spec of log1p has the rules for unusual values."}
use:
  - {set: foreach_brief, let: {domain: [0.25, 9]}}
