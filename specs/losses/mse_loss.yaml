format: 1
op: mse_loss
signature:
  - mse_loss(Tensor self, Tensor target, int reduction=1) -> Tensor
doc: >
  `(self - target) ** 2`, with no factor of a half.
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
    args: {self: {data: [1, 2, 6]}, target: {data: [1, 1.5, 3]}, reduction: 2}
    expect: 9.25
  mean_unless_told:
    args: {self: {shape: [3, 4]}, target: {shape: [3, 4]}}
    expect: {shape: []}
