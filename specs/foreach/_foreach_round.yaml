format: 1
op: _foreach_round
signature:
  - _foreach_round(Tensor[] self) -> Tensor[]
  - _foreach_round_(Tensor(a!)[] self) -> ()
doc: round of each tensor.
search: {vary: [ranks, sizes, layouts], reason: "The spec of round has the rules for unusual values."}
use:
  - foreach_brief
