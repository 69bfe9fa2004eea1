format: 1
op: _foreach_ceil
signature:
  - _foreach_ceil(Tensor[] self) -> Tensor[]
  - _foreach_ceil_(Tensor(a!)[] self) -> ()
doc: ceil of each tensor.
search: {vary: [ranks, sizes, layouts], reason: "The spec of ceil has the rules for unusual values."}
use:
  - foreach_brief
