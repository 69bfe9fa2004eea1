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
use:
  - {set: loss, let: {targets: {range: [-1, 1]}}}
scenarios:
  example:
    args: {self: {data: [0, 20]}, target: {data: [1, 1]}, reduction: 0}
    expect: [0.6931471805599453, 2.061153620314381e-09]
  mean_unless_told:
    args: {self: {shape: [3, 4]}, target: {shape: [3, 4]}}
    expect: {shape: []}
