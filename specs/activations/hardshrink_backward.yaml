format: 1
op: hardshrink_backward
signature:
  - hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor
doc: "`grad_out` where `self` lies outside [-lambd, lambd], and else zero."
unspecified:
  - {kind: signed_zero, reason: A zero gradient is either selected or a product.}
  - {kind: value, where: isnan(self), reason: At NaN torch's scalar and vector kernels take different branches.}
gradients: {of: [], reason: It is a gradient itself.}
use:
  - {set: activation_backward, sample: 8, let: {kinks: [-1.5, 1.5]}, rename: {grad_output: grad_out}, args: {lambd: 1.5}}
scenarios:
  usual_arguments:
    doc: A kernel may have a path of its own for them.
    matrix: {dtype: [half, float32], lambd: [0, 0.5]}
    args:
      grad_out: {shape: [65], dtype: $dtype}
      self: {shape: [65], dtype: $dtype, values: spaced, range: [-8, 8]}
      lambd: $lambd
