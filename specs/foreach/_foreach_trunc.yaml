format: 1
op: _foreach_trunc
signature:
  - _foreach_trunc(Tensor[] self) -> Tensor[]
  - _foreach_trunc_(Tensor(a!)[] self) -> ()
doc: trunc of each tensor.
search: {vary: [ranks, sizes, layouts], reason: "The spec of trunc has the rules for unusual values."}
use:
  - foreach_brief
