format: 1
op: _add_relu
signature:
  - _add_relu.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
  - _add_relu_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
doc: "`relu(self + alpha * other)`, as a fused graph calls it."
tolerance: {ulps: 2, scale: abs(self) + abs(alpha * other), reason: The product may be fused with the sum.}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: value, where: self + alpha * other == inf, reason: torch gives the largest number in place of infinity.}
search: {vary: [ranks, sizes, layouts], reason: "Kernels differ on NaN."}
gradients: {of: [], reason: torch has none.}
use:
  - {set: crossed_pair, sample: 24, let: {dtypes: [int32, float32, float64], sizes: short, forms: [same, row, column]}, matrix: {alpha: [1, -3]}, args: {alpha: $alpha}}
  - set: brief_operands
    let: {trials: [all_subnormal, int64], shapes: {usual: [[35], [35]]}}
    args: {self: "$(operands[0])", other: "$(operands[1])"}
scenarios:
  special_values:
    args: {self: {data: [inf, -inf, 1, subnormal], shape: [35]}, other: {data: [1, 1, -3, 0], shape: [35]}}
  do_not_broadcast:
    args: {self: {shape: [3]}, other: {shape: [2]}}
    raises: paired sizes must be equal, or one of them 1
  in_place:
    in_place: true
    matrix: {layout: [contiguous, transposed]}
    args: {self: {shape: [3, 19], layout: $layout}, other: {shape: [19]}, alpha: 2}
