format: 1
op: _foreach_log
signature:
  - _foreach_log(Tensor[] self) -> Tensor[]
  - _foreach_log_(Tensor(a!)[] self) -> ()
doc: log of each tensor.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: As for log itself.
search: {vary: [ranks, sizes, layouts], reason: "The spec of log has the rules for unusual values."}
use:
  - {set: foreach_brief, let: {domain: [0.25, 9]}}
