format: 1
op: nll_loss_forward
signature:
  - nll_loss_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)
doc: >
  `-weight[target] * self[target]` for each sample, and the total weight of those that are not
  ignored.
tolerance:
  ulps: {default: 8, float16: 3, bfloat16: 3}
  reason: The order of the additions is free. torch rounds each step in half types.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: value, result: 1, where: reduction == 0, reason: Nothing reads the total weight then.}
gradients: {of: [self], results: [0], reason: The weights and their total have none.}
use:
  - loss_classes
scenarios:
  example:
    args: {self: {data: [[-1, -2], [-3, -4]]}, target: {data: [1, 0], dtype: int64}, weight: {data: [3, 1]}, reduction: 1, ignore_index: -100}
    expect: [2.75, 4]
  no_batch:
    matrix: {reduction: [0, 1, 2]}
    args: {self: {shape: [5]}, target: {data: 3, dtype: int64}, weight: {shape: [5], values: positive}, reduction: $reduction, ignore_index: -100}
  targets_in_bytes:
    args: {self: {shape: [3, 201]}, target: {data: [200, 0, 255], dtype: uint8}, weight: null, reduction: 0, ignore_index: 255}
