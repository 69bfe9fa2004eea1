format: 1
op: hardtanh_backward
signature:
  - hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) -> Tensor
  - hardtanh_backward.grad_input(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val, *, Tensor(a!) grad_input) -> Tensor(a!)
doc: >
  `grad_output` strictly between the bounds, and zero on and beyond them.
unspecified:
  - {kind: signed_zero, reason: A zero gradient is either selected or a product.}
  - {kind: value, where: isnan(self), reason: At NaN torch's scalar and vector kernels take different branches.}
use:
  - set: activation_backward
    let: {kinks: [-1, 2]}
    args: {min_val: -1, max_val: 2}
  - set: activation_backward_out
    args: {min_val: -1, max_val: 2}
  - {set: half_scalar, let: {domain: [-4, 4]}, rename: {other: max_val}, args: {min_val: -1.3, grad_output: {shape: $(shape(self)), dtype: $dtype}}}
scenarios:
  example:
    args: {grad_output: {data: [5, 6, 7]}, self: {data: [0, 3, 6]}, min_val: 0, max_val: 6}
    expect: [0, 6, 0]
  usual_arguments:
    doc: A kernel may have a path of its own for them.
    matrix: {dtype: [half, float32], bounds: [[-1, 1], [0, 1], [0, 6], [-2, 0]]}
    args:
      grad_output: {shape: [65], dtype: $dtype}
      self: {shape: [65], dtype: $dtype, values: spaced, range: [-8, 8]}
      min_val: $(bounds[0])
      max_val: $(bounds[1])
