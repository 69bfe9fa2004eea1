format: 1
op: _foreach_frac
signature:
  - _foreach_frac(Tensor[] self) -> Tensor[]
  - _foreach_frac_(Tensor(a!)[] self) -> ()
doc: frac of each tensor.
unspecified:
  - {kind: signed_zero, reason: Kernels differ on the sign that a whole number leaves.}
search: {vary: [ranks, sizes, layouts], reason: "The spec of frac has the rules for unusual values."}
use:
  - {set: foreach_brief, skip: {past_32_bits: it takes no integers}}
