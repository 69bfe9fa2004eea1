format: 1
op: smooth_l1_loss
signature:
  - smooth_l1_loss(Tensor self, Tensor target, int reduction=1, float beta=1.) -> Tensor
doc: >
  `d * d / (2 * beta)` for a distance d below `beta`, and `d - beta / 2` from there. It is
  huber_loss over beta.
tolerance:
  ulps: {default: 8, float16: 3, bfloat16: 3}
  reason: The order of the additions is free. torch rounds each step in half types.
gradients:
  where: reduction != 1 or shape(self) == shape(target)
  reason: For the gradient of a mean, torch counts the elements before they are broadcast.
use:
  - loss_of_differences
  - set: each_operand
    let: {names: [self, target], shapes: [[5, 7], [5, 7]]}
    skip: {one_operand_is_strided: it is there already, one_operand_is_subnormal: the other operand would hide it}
    args: {self: "$(tensors[0])", target: "$(tensors[1])", reduction: 0}
scenarios:
  example:
    args: {self: {data: [1, 2, 6]}, target: {data: [1, 1.5, 3]}, reduction: 0, beta: 2}
    expect: [0, 0.0625, 2]
  mean_unless_told:
    args: {self: {shape: [3, 4]}, target: {shape: [3, 4]}}
    expect: {shape: []}
  betas:
    matrix: {dtype: floating, beta: [0, 0.5, 3], reduction: [0, 1]}
    args: {self: {shape: [67], dtype: $dtype}, target: {shape: [67], dtype: $dtype}, reduction: $reduction, beta: $beta}
  negative_beta:
    args: {self: {shape: [3]}, target: {shape: [3]}, beta: -1}
    raises: beta must not be negative
  zero_beta_at_equal_elements:
    doc: It is the L1 loss, and nothing is divided by beta.
    args: {self: {data: [1, 2, -3], shape: [35]}, target: {data: [1, 0, -3], shape: [35]}, reduction: 2, beta: 0}
  subnormal_distances:
    args: {self: {data: [3e-39, -1e-39], shape: [35]}, target: {data: 1e-39, shape: [35]}, reduction: 0, beta: 0}
