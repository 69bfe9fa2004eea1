format: 1
op: _foreach_cosh
signature:
  - _foreach_cosh(Tensor[] self) -> Tensor[]
  - _foreach_cosh_(Tensor(a!)[] self) -> ()
doc: cosh of each tensor.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: As for cosh itself.
search: {vary: [ranks, sizes, layouts], reason: "The spec of cosh has the rules for unusual values."}
use:
  - foreach_brief
