format: 1
op: corrcoef
signature:
  - corrcoef(Tensor self) -> Tensor
doc: The covariance of the rows over the products of their standard deviations.
tolerance:
  ulps: 64
  scale: "1"
  reason: Sums of products in any order, and a quotient of at most 1.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
gradients: {of: [], reason: Rounding decides whether the diagonal is clamped.}
use:
  - set: brief_operands
    let:
      trials: [nan_element, offset, int64]
      shapes: {usual: [[3, 7]], empty: [[0, 3]], zero_dim: [[]], long: [[19, 7]]}
      domain: [-2, 2]
    args: {self: "$(operands[0])"}
scenarios:
  crossed:
    pairwise: true
    matrix: {dtype: [int64, float32, float64, complex64], shape: [[7], [2, 7], [5, 35]], layout: [contiguous, transposed]}
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout}}
  three_dims:
    args: {self: {shape: [2, 3, 4]}}
    raises: the input has at most two dims
  infinite_element:
    args: {self: {data: [[inf, 1, 2], [0.5, 0.25, 0.125]]}}
  one_row:
    doc: The result is 0-d, as for a vector.
    args: {self: {shape: [1, 7]}}
    expect: {shape: []}
