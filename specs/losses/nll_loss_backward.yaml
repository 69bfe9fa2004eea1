format: 1
op: nll_loss_backward
signature:
  - nll_loss_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor
doc: >
  Zeros, but `-grad_output * weight[target]` at each sample's class, over `total_weight` for the
  mean.
tolerance:
  ulps: {default: 2, float16: 2, bfloat16: 2}
  reason: A product and a quotient, in either order.
unspecified:
  - {kind: signed_zero, reason: The sign of a zero follows from the formula.}
search: {vary: [layouts], reason: torch does not check the target here.}
gradients:
  of: [grad_output, self]
  where: reduction != 1
  reason: >-
    The weights and their total have none. For a mean, torch works the total out anew and ignores the given
    one.
use:
  - set: loss_classes
    skip: {target_out_of_range: "torch does not check it here, and writes outside its result"}
    args:
      grad_output: {shape: "$([] if reduction else shape(target))", dtype: $(dtype(self))}
      total_weight: {data: 2.5, dtype: $(dtype(self))}
scenarios:
  example:
    args: {grad_output: {data: 8}, self: {data: [[-1, -2], [-3, -4]]}, target: {data: [1, 0], dtype: int64}, weight: {data: [3, 1]}, reduction: 1, ignore_index: -100, total_weight: {data: 4}}
    expect: [[0, -2], [-6, 0]]
  infinite_gradient:
    args: {grad_output: {data: [inf]}, self: {shape: [1, 2]}, target: {data: [1], dtype: int64}, weight: null, reduction: 0, ignore_index: -100, total_weight: {data: 1}}
  no_batch:
    matrix: {reduction: [0, 1, 2], ignored: [-100, 3]}
    args: {grad_output: {shape: []}, self: {shape: [5]}, target: {data: 3, dtype: int64}, weight: {shape: [5], values: positive}, reduction: $reduction, ignore_index: $ignored, total_weight: {data: 2.5}}
