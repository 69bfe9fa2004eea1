format: 1
op: softplus_backward
signature:
  - softplus_backward(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold) -> Tensor
  - softplus_backward.grad_input(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold, *, Tensor(a!) grad_input) -> Tensor(a!)
doc: >
  `grad_output * sigmoid(beta * x)`, or `grad_output` where `beta * x` is above `threshold`.
tolerance:
  ulps: {default: 8, float16: 1, bfloat16: 1}
  reason: >
    An exp within 4 ULPs, a sum and a division. Half types are computed in float32 and rounded once.
unspecified:
  - {kind: signed_zero, reason: A zero gradient is either selected or a product.}
use:
  - set: activation_backward
    let: {kinks: [0, 1.5], reaches: [1e-4, 1, 12, 30]}
    args: {beta: 2, threshold: 3}
  - set: activation_backward_out
    args: {beta: 2, threshold: 3}
scenarios:
  example:
    args: {grad_output: {data: [4, 4]}, self: {data: [0, 1000]}, beta: 1, threshold: 20}
    expect: [2, 4]
  usual_arguments:
    doc: A kernel may have a path of its own for them.
    matrix: {dtype: [half, float32], options: [[1, 20], [1, 0.5], [0.5, 20]]}
    args:
      grad_output: {shape: [65], dtype: $dtype}
      self: {shape: [65], dtype: $dtype, values: spaced, range: [-8, 8]}
      beta: $(options[0])
      threshold: $(options[1])
