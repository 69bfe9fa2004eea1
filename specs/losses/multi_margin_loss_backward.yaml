format: 1
op: multi_margin_loss_backward
signature:
  - multi_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=1) -> Tensor
doc: The gradient of multi_margin_loss.
tolerance: {ulps: 32, scale: largest, reason: "The terms of the other classes are added in any order."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [layouts], reason: "Each target must be a class."}
use:
  - set: brief_operands
    let: {trials: [nan_element, infinite_element, subnormal], shapes: {usual: [[5]], empty: [[0]]}}
    args:
      grad_output: "$(operands[0])"
      self: {data: 0, shape: "$(sizes[0] + [4])"}
      target: {data: 1, shape: "$(sizes[0])", dtype: int64}
      p: 1
      margin: 1
      reduction: 0
scenarios:
  reductions:
    sample: 12
    matrix: {dtype: [float32, float64], classes: [3, 67], reduction: [0, 1, 2], p: [1, 2], margin: [1, 0.3], weighted: [false, true], layout: [contiguous, transposed, stepped]}
    args:
      grad_output: {shape: "$([] if reduction else [5])", dtype: $dtype, values: nonzero}
      self: {shape: [5, $classes], dtype: $dtype, layout: $layout}
      target: {shape: [5], dtype: int64, range: [0, $(classes - 1)]}
      p: $p
      margin: $margin
      weight: "$({'shape': [classes], 'dtype': dtype, 'values': 'positive'} if weighted else null)"
      reduction: $reduction
  unknown_power:
    args: {grad_output: {shape: []}, self: {shape: [2, 3]}, target: {data: [0, 1], dtype: int64}, p: 3, margin: 1}
    raises: p is 1 or 2
  no_batch:
    matrix: {p: [1, 2], reduction: [0, 1]}
    args: {grad_output: {shape: []}, self: {shape: [5]}, target: {data: 3, dtype: int64}, p: $p, margin: 2, reduction: $reduction}
