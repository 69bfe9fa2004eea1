format: 1
op: cov
signature:
  - cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor
doc: The covariance of the rows, with weights for how often and how much each column counts.
tolerance:
  ulps: 64
  scale: largest
  reason: A mean, and sums of products in any order.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
gradients: {of: [self], reason: The weights are constants.}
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
    matrix: {dtype: [float32, float64, complex64], shape: [[7], [1, 7], [3, 35]], correction: [0, 1, 2], counted: [false, true], weighted: [false, true], layout: [contiguous, stepped]}
    args:
      self: {shape: $shape, dtype: $dtype, layout: $layout}
      correction: $correction
      fweights: "$({'shape': shape[-1:], 'dtype': 'int64', 'range': [1, 3]} if counted else null)"
      aweights: "$({'shape': shape[-1:], 'dtype': 'float64' if dtype == 'float64' else 'float32', 'range': [1, 2]} if weighted else null)"
  integers:
    args: {self: {data: [[0, 1, 2], [4, 2, 0]], dtype: int64}}
    expect: {data: [[1, -2], [-2, 4]], dtype: float32}
  three_dims:
    args: {self: {shape: [2, 3, 4]}}
    raises: the input has at most two dims
  infinite_element:
    args: {self: {data: [[inf, 1, 2], [0.5, 0.25, 0.125]]}}
