format: 1
op: sigmoid_backward
signature:
  - sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor
  - sigmoid_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)
doc: >
  `grad_output * conj(output * (1 - output))`.
tolerance:
  ulps: {default: 4, float16: 2, bfloat16: 2}
  reason: The three factors may be multiplied in any order. torch rounds each step in half types.
unspecified:
  - {kind: signed_zero, reason: A zero gradient is either selected or a product.}
use:
  - set: activation_backward
    let: {dtypes: inexact, domain: [0, 1], kinks: [0, 1], reaches: [1e-4, 1]}
    rename: {self: output}
  - set: activation_backward_out
    let: {domain: [0, 1]}
    rename: {self: output}
scenarios:
  example:
    args: {grad_output: {data: [4, 4]}, output: {data: [0.5, 1]}}
    expect: [1, 0]
