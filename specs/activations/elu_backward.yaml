format: 1
op: elu_backward
signature:
  - elu_backward(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result) -> Tensor
  - elu_backward.grad_input(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result, *, Tensor(a!) grad_input) -> Tensor(a!)
doc: >
  `grad_output` times the derivative of elu, from its input or, with `is_result`, from its result.
tolerance:
  ulps: {default: 8, float16: 1, bfloat16: 1}
  reason: >
    An exp within 4 ULPs, and three factors. Half types are computed in float32 and rounded once.
unspecified:
  - {kind: signed_zero, reason: A zero gradient is either selected or a product.}
  - {kind: value, where: isnan(self_or_result), reason: At NaN torch's scalar and vector kernels take different branches.}
use:
  - set: activation_backward
    let: {reaches: [1e-4, 1, 12, 60000]}
    rename: {self: self_or_result}
    args: {alpha: 1.5, scale: 2, input_scale: 0.5, is_result: false}
  - set: activation_backward_out
    rename: {self: self_or_result}
    args: {alpha: 1.5, scale: 2, input_scale: 0.5, is_result: false}
scenarios:
  example:
    args: {grad_output: {data: [1, 1]}, alpha: 3, scale: 1, input_scale: 1, is_result: false, self_or_result: {data: [0, 1]}}
    expect: [3, 1]
  from_the_result:
    matrix: {dtype: floating}
    args:
      grad_output: {shape: [67], dtype: $dtype}
      alpha: 1.5
      scale: 2
      input_scale: 0.5
      is_result: true
      self_or_result: {shape: [67], dtype: $dtype, range: [-3, 3], set: {0: 0}}
  usual_arguments:
    doc: A kernel may have a path of its own for them.
    matrix: {dtype: [half, float32], options: [[1, 1], [1.6732632423543772, 1.0507009873554805]]}
    args:
      grad_output: {shape: [65], dtype: $dtype}
      self_or_result: {shape: [65], dtype: $dtype, values: spaced, range: [-8, 8]}
      alpha: $(options[0])
      scale: $(options[1])
      input_scale: 1
      is_result: false
