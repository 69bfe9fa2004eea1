format: 1
op: kl_div
signature:
  - kl_div(Tensor self, Tensor target, int reduction=1, *, bool log_target=False) -> Tensor
doc: >
  `target * (log(target) - self)`, where `self` holds logarithms already. The mean is over all
  elements, not the batch.
tolerance:
  ulps: {default: 12, float16: 4, bfloat16: 4}
  reason: A logarithm within 4 ULPs, and a sum in any order. torch rounds each step in half types.
unspecified:
  - {kind: signed_zero, reason: The sign of a zero follows from the formula.}
use:
  - {set: loss, let: {domain: [-9, -5], targets: {range: [0.125, 1]}}}
  - set: loss
    prefix: log_
    let: {domain: [-9, -5], targets: {range: [-2, 0]}}
    args: {log_target: true}
  - set: each_operand
    let: {names: [self, target], shapes: [[5, 7], [5, 7]]}
    skip: {one_operand_is_strided: it is there already, one_operand_is_subnormal: the other operand would hide it}
    args: {self: "$(tensors[0])", target: "$(tensors[1])", reduction: 0}
  - set: mixed_dtypes
    let: {names: [self, target], odd: [target]}
    matrix: {reduction: [0, 1]}
    args: {self: "$(tensors[0])", target: "$(tensors[1])", reduction: $reduction}
scenarios:
  example:
    args: {self: {data: [-2, -3]}, target: {data: [1, 0]}, reduction: 0}
    expect: [2, 0]
  mean_unless_told:
    args: {self: {shape: [3, 4], range: [-9, -5]}, target: {shape: [3, 4], range: [0.05, 0.95]}}
    expect: {shape: []}
  subnormal_target:
    args: {self: {data: [-1, -30]}, target: {data: [1e-38, 5e-39]}, reduction: 0}
  infinite_log_probability:
    args: {self: {data: [inf]}, target: {data: [0.25]}, reduction: 0}
  targets_of_zero:
    args: {self: {data: [-1e30, 0, -2]}, target: {data: [0, 0, 1]}, reduction: 2}
