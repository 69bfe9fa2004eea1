format: 1
op: nll_loss2d_forward
signature:
  - nll_loss2d_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)
doc: nll_loss_forward for each pixel of [batch, classes, height, width].
tolerance:
  ulps: {default: 8, float16: 3, bfloat16: 3}
  reason: The order of the additions is free. torch rounds each step in half types.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: value, result: 1, where: reduction == 0, reason: Nothing reads the total weight then.}
gradients: {of: [self], results: [0], reason: The weights and their total have none.}
use:
  - {set: loss_classes, let: {spatial: [2, 3]}}
scenarios:
  example:
    args: {self: {data: [[[[-1, -2]], [[-3, -4]]]]}, target: {data: [[[1, 0]]], dtype: int64}, weight: null, reduction: 2, ignore_index: -100}
    expect: [5, 2]
