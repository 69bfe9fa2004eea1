format: 1
op: nll_loss
signature:
  - nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=1, SymInt ignore_index=-100) -> Tensor
doc: >
  `-weight[target] * self[target]` for each sample. The mean divides by the weights that were used.
tolerance:
  ulps: {default: 8, float16: 3, bfloat16: 3}
  reason: The order of the additions is free. torch rounds each step in half types.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients: {of: [self], reason: The weights have none.}
use:
  - loss_classes
scenarios:
  example:
    args: {self: {data: [[-1, -2], [-3, -4]]}, target: {data: [1, 0], dtype: int64}, weight: {data: [3, 1]}}
    expect: 2.75
  no_batch:
    matrix: {reduction: [0, 1, 2]}
    args: {self: {shape: [5]}, target: {data: 3, dtype: int64}, weight: {shape: [5], values: positive}, reduction: $reduction, ignore_index: -100}
