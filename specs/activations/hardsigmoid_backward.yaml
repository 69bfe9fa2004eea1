format: 1
op: hardsigmoid_backward
signature:
  - hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor
  - hardsigmoid_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)
doc: >
  `grad_output / 6` strictly between -3 and 3, and zero elsewhere.
tolerance:
  ulps: {default: 1, float16: 1, bfloat16: 1}
  reason: The division may be a product.
unspecified:
  - {kind: signed_zero, reason: A zero gradient is either selected or a product.}
use:
  - set: activation_backward
    let: {kinks: [-3, 3]}
  - activation_backward_out
scenarios:
  example:
    args: {grad_output: {data: [6, 6, 6]}, self: {data: [-3, 0, 3]}}
    expect: [0, 1, 0]
