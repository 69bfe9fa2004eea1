format: 1
op: silu_backward
signature:
  - silu_backward(Tensor grad_output, Tensor self) -> Tensor
  - silu_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)
doc: >
  `grad_output * s * (1 + x * (1 - s))`, where s is sigmoid(x).
tolerance:
  ulps: {default: 24, float16: 1, bfloat16: 1}
  scale: grad_output * min(1, 8 * eps('float32') / eps(dtype(out)))
  reason: >
    1 - s cancels for large x, which then magnifies the error; so does the sum near its zero. Half
    types are computed in float32 and rounded once.
unspecified:
  - {kind: signed_zero, reason: A zero gradient is either selected or a product.}
use:
  - activation_backward
  - activation_backward_out
scenarios:
  example:
    args: {grad_output: {data: [2, 2, 2]}, self: {data: [0, 1000, -1000]}}
    expect: [1, 2, 0]
