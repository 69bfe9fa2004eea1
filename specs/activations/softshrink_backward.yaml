format: 1
op: softshrink_backward
signature:
  - softshrink_backward(Tensor grad_output, Tensor self, Scalar lambd) -> Tensor
  - softshrink_backward.grad_input(Tensor grad_output, Tensor self, Scalar lambd, *, Tensor(a!) grad_input) -> Tensor(a!)
doc: Zero where `abs(self) <= lambd`, and `grad_output` elsewhere.
unspecified:
  - {kind: signed_zero, reason: A zero gradient is either selected or a product.}
  - {kind: value, where: isnan(self), reason: At NaN torch's scalar and vector kernels take different branches.}
use:
  - set: activation_backward
    let: {kinks: [-1.5, 1.5]}
    args: {lambd: 1.5}
  - set: activation_backward_out
    args: {lambd: 1.5}
  - {set: half_scalar, let: {domain: [-4, 4], scalars: [2.7, 0.1]}, rename: {other: lambd}, args: {grad_output: {shape: $(shape(self)), dtype: $dtype}}}
scenarios:
  example:
    args: {grad_output: {data: [5, 6, 7]}, self: {data: [-1, 0.5, 0.75]}, lambd: 0.5}
    expect: [5, 0, 7]
  subnormal_gradient_passes:
    args: {grad_output: {data: [subnormal, -tiny], shape: [35]}, self: {data: [2, -2, 0], shape: [35]}, lambd: 0.5}
  usual_arguments:
    doc: A kernel may have a path of its own for them.
    matrix: {dtype: [half, float32], lambd: [0, 0.5]}
    args:
      grad_output: {shape: [65], dtype: $dtype}
      self: {shape: [65], dtype: $dtype, values: spaced, range: [-8, 8]}
      lambd: $lambd
