format: 1
op: tanh_backward
signature:
  - tanh_backward(Tensor grad_output, Tensor output) -> Tensor
  - tanh_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)
doc: >
  `grad_output * conj(1 - output * output)`.
tolerance:
  ulps: {default: 4, float16: 2, bfloat16: 2}
  scale: grad_output
  reason: The square may be fused into a difference that cancels. torch rounds it in half types.
unspecified:
  - {kind: signed_zero, reason: A zero gradient is either selected or a product.}
use:
  - set: activation_backward
    let: {dtypes: inexact, domain: [-1, 1], kinks: [-1, 1], reaches: [1e-4, 1]}
    rename: {self: output}
  - set: activation_backward_out
    let: {domain: [-1, 1]}
    rename: {self: output}
scenarios:
  example:
    args: {grad_output: {data: [4, 4]}, output: {data: [0.5, -1]}}
    expect: [3, 0]
