format: 1
op: binary_cross_entropy_backward
signature:
  - binary_cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=1) -> Tensor
doc: >
  `grad_output * weight * (x - target) / max(x * (1 - x), 1e-12)`, over the number of elements for
  the mean.
tolerance:
  ulps: {default: 6, float16: 4, bfloat16: 4}
  reason: Two differences and three factors, in any order. torch rounds each step in half types.
unspecified:
  - {kind: signed_zero, reason: The sign of a zero follows from the formula.}
use:
  - {set: loss_backward, let: {domain: [0.05, 0.95]}}
scenarios:
  example:
    args: {grad_output: {data: 1}, self: {data: [0.5, 0.5]}, target: {data: [1, 0]}, weight: {data: [1, 3]}}
    expect: [-1, 3]
  certain:
    args: {grad_output: {data: 1}, self: {data: [0, 0, 1, 1]}, target: {data: [0, 1, 0, 1]}, reduction: 2}
    expect: [0, -1e12, 1e12, 0]
  infinite_gradient:
    args: {grad_output: {data: [inf]}, self: {data: [0.5]}, target: {data: [0.49]}, reduction: 0}
  weights:
    doc: They broadcast, and the mean still divides by the number of elements.
    sample: 9
    matrix: {dtype: [half, float32], weight_shape: [[4, 4], [4], [4, 1]], reduction: [0, 1, 2]}
    args:
      grad_output: {shape: "$([] if reduction else [4, 4])", dtype: $dtype, values: nonzero}
      self: {shape: [4, 4], dtype: $dtype, range: [0.05, 0.4]}
      target: {shape: [4, 4], dtype: $dtype, range: [0.6, 1]}
      weight: {shape: $weight_shape, dtype: $dtype, values: positive}
      reduction: $reduction
