format: 1
op: _foreach_log2
signature:
  - _foreach_log2(Tensor[] self) -> Tensor[]
  - _foreach_log2_(Tensor(a!)[] self) -> ()
doc: log2 of each tensor.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: As for log2 itself.
search: {vary: [ranks, sizes, layouts], reason: "The spec of log2 has the rules for unusual values."}
use:
  - {set: foreach_brief, let: {domain: [0.25, 9]}}
