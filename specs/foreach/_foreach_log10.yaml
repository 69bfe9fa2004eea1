format: 1
op: _foreach_log10
signature:
  - _foreach_log10(Tensor[] self) -> Tensor[]
  - _foreach_log10_(Tensor(a!)[] self) -> ()
doc: log10 of each tensor.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: As for log10 itself.
search: {vary: [ranks, sizes, layouts], reason: "The spec of log10 has the rules for unusual values."}
use:
  - {set: foreach_brief, let: {domain: [0.25, 9]}}
