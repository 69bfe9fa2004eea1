format: 1
op: rrelu_with_noise_backward
signature:
  - rrelu_with_noise_backward(Tensor grad_output, Tensor self, Tensor noise, Scalar lower, Scalar upper, bool training, bool self_is_result) -> Tensor
doc: "`grad_output * noise` in training, and else the gradient of leaky_relu with the mean slope."
tolerance: {ulps: {default: 2, float16: 1, bfloat16: 1}, reason: "The slope may be rounded first."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [ranks, sizes, layouts], reason: "At NaN torch's kernels take different branches."}
use:
  - set: crossed_two
    sample: 24
    let: {sizes: short}
    rename: {other: grad_output}
    matrix: {training: [false, true]}
    args: {noise: {shape: $shape, dtype: $dtype, range: [0.25, 1]}, lower: 0.25, upper: 0.5, training: $training, self_is_result: false}
  - set: brief_operands
    let: {trials: [nan_element, infinite_element, subnormal]}
    args:
      grad_output: "$(operands[0])"
      self: {data: [1, -1], shape: [5, 7]}
      noise: {data: 1, shape: [5, 7]}
      lower: 0.25
      upper: 0.5
      training: false
      self_is_result: false
scenarios:
  negative_slope:
    args:
      grad_output: {shape: [35]}
      self: {shape: [35]}
      noise: {data: 1, shape: [35]}
      lower: -0.5
      upper: -0.25
      training: false
      self_is_result: false
  negative_slope_from_the_result:
    args:
      grad_output: {shape: [35]}
      self: {shape: [35]}
      noise: {data: 1, shape: [35]}
      lower: -0.5
      upper: -0.25
      training: false
      self_is_result: true
    raises: the result does not tell the sign of the input
