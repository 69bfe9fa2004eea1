format: 1
op: pdist
signature:
  - pdist(Tensor self, float p=2.0) -> Tensor
doc: The p-norm of the difference between each pair of rows, in the order of the upper triangle.
tolerance:
  ulps: 64
  scale: largest
  reason: Differences, a sum of their powers in any order, and a root.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
use:
  - set: brief_operands
    let: {trials: [nan_element, infinite_element, subnormal, offset], shapes: {usual: [[5, 7]], empty: [[3, 0]]}}
    args: {self: "$(operands[0])", p: 1.0}
scenarios:
  crossed:
    pairwise: true
    matrix: {dtype: [float32, float64], p: [0.0, 1.0, 2.0, 3.0, inf], shape: [[2, 1], [5, 19], [35, 3]], layout: [contiguous, transposed]}
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout}, p: $p}
  three_dims:
    args: {self: {shape: [2, 3, 4]}}
    raises: the input must be a matrix
  one_row:
    doc: It has no pairs.
    args: {self: {shape: [1, 3]}}
    expect: {shape: [0]}
