format: 1
op: leaky_relu_backward
signature:
  - leaky_relu_backward(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result) -> Tensor
  - leaky_relu_backward.grad_input(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result, *, Tensor(a!) grad_input) -> Tensor(a!)
doc: >
  `grad_output` above zero, and `negative_slope` times it at zero and below.
tolerance:
  ulps: {default: 1, float16: 1, bfloat16: 1}
  reason: The slope may be rounded to the dtype first.
unspecified:
  - {kind: signed_zero, reason: A zero gradient is either selected or a product.}
use:
  - set: activation_backward
    args: {negative_slope: 0.3, self_is_result: false}
  - set: activation_backward_out
    args: {negative_slope: 0.3, self_is_result: false}
scenarios:
  example:
    args: {grad_output: {data: [4, 4, 4]}, self: {data: [-1, 0, 1]}, negative_slope: 0.25, self_is_result: true}
    expect: [1, 1, 4]
  negative_slope_from_the_result:
    args: {grad_output: {shape: [3]}, self: {shape: [3]}, negative_slope: -1, self_is_result: true}
    raises: with a negative slope, the result does not tell the sign of the input
  negative_slope_needs_the_input:
    args: {grad_output: {data: [1, 2]}, self: {data: [-3, 3]}, negative_slope: -0.5, self_is_result: false}
    expect: [-0.5, 2]
  usual_arguments:
    doc: A kernel may have a path of its own for them.
    matrix: {dtype: [half, float32], slope: [0, 0.01], from_result: [false, true]}
    args:
      grad_output: {shape: [65], dtype: $dtype}
      self: {shape: [65], dtype: $dtype, values: spaced, range: [-8, 8]}
      negative_slope: $slope
      self_is_result: $from_result
