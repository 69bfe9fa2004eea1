format: 1
op: special_multigammaln
signature:
  - special_multigammaln(Tensor self, int p) -> Tensor
doc: Another name for mvlgamma, for which a port may have a kernel of its own.
tolerance: {ulps: {default: 16, float16: 4, bfloat16: 4}, scale: 2 * p, reason: A sum of `p` values of lgamma and a constant.}
unspecified:
  - {kind: stride, reason: It follows from the steps of torch's definition.}
search: {vary: [dtypes, ranks, sizes, layouts], reason: The function is undefined for small elements.}
use:
  - {set: brief, let: {dtypes: [int32, float32, float64], domain: [3, 9]}, matrix: {p: [1, 2, 5]}, args: {p: $p}}
  - set: brief_operands
    let: {trials: [nan_element, int64], shapes: {usual: [[35]]}, domain: [3, 9]}
    args: {self: "$(operands[0])", p: 2}
scenarios:
  no_dimension:
    args: {self: {data: [3]}, p: 0}
    raises: p must be at least 1
