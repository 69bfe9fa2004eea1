format: 1
op: soft_margin_loss
signature:
  - soft_margin_loss(Tensor self, Tensor target, int reduction=1) -> Tensor
doc: >
  `log(1 + exp(-target * x))`.
tolerance:
  ulps: {default: 16, float16: 4, bfloat16: 4}
  reason: >
    An exp of a rounded product, a log1p, and a sum in any order. torch rounds each step in half
    types.
gradients: {of: [self], reason: The target has none.}
use:
  - {set: loss, let: {targets: {range: [-1, 1]}}}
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
    args: {self: {data: [0, 20]}, target: {data: [1, 1]}, reduction: 0}
    expect: [0.6931471805599453, 2.061153620314381e-09]
  mean_unless_told:
    args: {self: {shape: [3, 4]}, target: {shape: [3, 4]}}
    expect: {shape: []}
  subnormal_score:
    args: {self: {data: [1e-38, -1e-38]}, target: {data: [3e38, 3e38]}, reduction: 0}
  infinite_score:
    args: {self: {data: [inf]}, target: {data: [1e-38]}, reduction: 0}
    expect: [0]
