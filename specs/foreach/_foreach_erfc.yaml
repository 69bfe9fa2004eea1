format: 1
op: _foreach_erfc
signature:
  - _foreach_erfc(Tensor[] self) -> Tensor[]
  - _foreach_erfc_(Tensor(a!)[] self) -> ()
doc: erfc of each tensor.
tolerance:
  ulps: {default: 8, float16: 1, bfloat16: 1}
  reason: The elements here are at most 4 in size, and an exponential magnifies the rounding of its argument.
search: {vary: [ranks, sizes, layouts], reason: "The spec of erfc has the rules for unusual values."}
use:
  - foreach_brief
