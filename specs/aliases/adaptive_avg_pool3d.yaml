format: 1
op: adaptive_avg_pool3d
signature:
  - adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor
doc: "`_adaptive_avg_pool3d`, or a plain mean where the result has one voxel."
tolerance:
  ulps: {default: 4, float16: 3, bfloat16: 3}
  scale: magnitudes
  reason: The order of the additions is free, and torch rounds each of them in half types too.
use:
  - set: crossed_image
    sample: 24
    let: {dims: 3, values: small}
    where: not long
    matrix: {to: [one, few, half, more]}
    args: {output_size: "$([{'one': 1, 'half': (n + 1) // 2, 'few': min(n, 3), 'more': n + (n > 1)}[to] for n in shape[-3:]])"}
    skip: {sliced_crossed: &usual _adaptive_avg_pool3d has it, units_crossed: *usual}
  - set: brief_operands
    let: {trials: [nan_element, infinite_element, subnormal, float64], shapes: {usual: [[2, 3, 4, 5]]}}
    args: {self: "$(operands[0])", output_size: [2, 2, 3]}
scenarios:
  global_window:
    args: {self: {shape: [2, 3, 2, 3, 5]}, output_size: [1, 1, 1]}
    unspecified: {kind: stride, reason: Either memory format fits one voxel.}
  too_few_dims:
    args: {self: {shape: [4, 4]}, output_size: [2, 2, 2]}
    raises: the input has 4 or 5 dims
