format: 1
op: special_polygamma
signature:
  - special_polygamma(int n, Tensor self) -> Tensor
doc: Another name for polygamma, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 64, float16: 2, bfloat16: 2, float64: 16777216}
  scale: 4 if n == 0 else 0
  reason: torch cuts the series of order 1 off at an error of 1e-9, in double precision too.
search: {vary: [dtypes, ranks, sizes, layouts], reason: torch takes minutes for some orders and elements.}
use:
  - {set: brief, let: {dtypes: floating, domain: [0.25, 9]}, matrix: {n: [0, 1, 2, 5]}, args: {n: $n}}
  - set: brief_operands
    let: {trials: [nan_element, infinite_element, int64], shapes: {usual: [[35]]}}
    args: {n: 0, self: "$(operands[0])"}
scenarios:
  below_zero:
    matrix: {n: [0, 1, 3]}
    args: {n: $n, self: {data: [-0.25, -1.5, -2.75], dtype: float64}}
  next_to_the_pole:
    args: {n: 0, self: {data: [0, -0.0, 1e-38]}}
  negative_order:
    args: {n: -1, self: {data: [3]}}
    raises: the order cannot be negative
