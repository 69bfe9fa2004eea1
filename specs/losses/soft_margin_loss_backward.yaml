format: 1
op: soft_margin_loss_backward
signature:
  - soft_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) -> Tensor
doc: "`-target * sigmoid(-target * self) * grad_output`, over the number of elements for the mean."
tolerance: {ulps: {default: 16, float16: 6, bfloat16: 6}, reason: "An exp of a rounded product, and three more steps, each of which torch rounds in half types."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [layouts], reason: "torch's formula overflows for large products."}
use:
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, subnormal]
      shapes: {usual: [[5, 7], [5, 7]], empty: [[0, 3], [0, 3]], rank_5: [[2, 1, 3, 2, 3], [2, 1, 3, 2, 3]], long: [[259], [259]]}
    args: {grad_output: "$(operands[0])", self: "$(operands[1])", target: {data: 1, shape: "$(sizes[0])"}, reduction: 0}
scenarios:
  reductions:
    sample: 16
    matrix: {dtype: floating, shape: [[], [5], [3, 23]], reduction: [0, 1, 2], layout: [contiguous, transposed, stepped]}
    args:
      grad_output: {shape: "$([] if reduction else shape)", dtype: $dtype, values: nonzero}
      self: {shape: $shape, dtype: $dtype, layout: $layout}
      target: {shape: $shape, dtype: $dtype, data: "$([1, -1, -1] if shape else -1)"}
      reduction: $reduction
  do_not_broadcast:
    args: {grad_output: {shape: []}, self: {shape: [3]}, target: {data: [1, -1]}, reduction: 1}
    raises: paired sizes must be equal, or one of them 1
