format: 1
op: _foreach_floor
signature:
  - _foreach_floor(Tensor[] self) -> Tensor[]
  - _foreach_floor_(Tensor(a!)[] self) -> ()
doc: floor of each tensor.
search: {vary: [ranks, sizes, layouts], reason: "The spec of floor has the rules for unusual values."}
use:
  - foreach_brief
