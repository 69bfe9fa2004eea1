format: 1
op: huber_loss
signature:
  - huber_loss(Tensor self, Tensor target, int reduction=1, float delta=1.) -> Tensor
doc: >
  `d * d / 2` for a distance d below `delta`, and `delta * (d - delta / 2)` from there.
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
    args: {self: {data: [1, 2, 6]}, target: {data: [1, 1.5, 3]}, reduction: 0, delta: 2}
    expect: [0, 0.125, 4]
  mean_unless_told:
    args: {self: {shape: [3, 4]}, target: {shape: [3, 4]}}
    expect: {shape: []}
  deltas:
    matrix: {dtype: floating, delta: [0.5, 3], reduction: [0, 1]}
    args: {self: {shape: [67], dtype: $dtype}, target: {shape: [67], dtype: $dtype}, reduction: $reduction, delta: $delta}
  delta_not_positive:
    matrix: {delta: [0, -1]}
    args: {self: {shape: [3]}, target: {shape: [3]}, delta: $delta}
    raises: delta must be positive
  small_delta_and_special_values:
    matrix: {reduction: [0, 2]}
    args: {self: {data: [0.001, -3, 1e30, 0.01, "$(1 if reduction else nan)", -inf]}, target: {data: 0, shape: [6]}, reduction: $reduction, delta: 0.01}
  sum_with_a_large_delta:
    matrix: {dtype: [half, float32]}
    args: {self: {shape: [3, 7], dtype: $dtype}, target: {shape: [3, 7], dtype: $dtype}, reduction: 2, delta: 2.5}
