format: 1
op: _foreach_sigmoid
signature:
  - _foreach_sigmoid(Tensor[] self) -> Tensor[]
  - _foreach_sigmoid_(Tensor(a!)[] self) -> ()
doc: sigmoid of each tensor.
tolerance:
  ulps: {default: 8, float16: 1, bfloat16: 1}
  reason: The elements here are at most 4 in size, and an exponential magnifies the rounding of its argument.
search: {vary: [ranks, sizes, layouts], reason: "The spec of sigmoid has the rules for unusual values."}
use:
  - foreach_brief
