format: 1
op: mish_backward
signature:
  - mish_backward(Tensor grad_output, Tensor self) -> Tensor
doc: >
  `grad_output * (t + x * sigmoid(x) * (1 - t * t))`, where t is tanh(softplus(x)).
tolerance:
  ulps: {default: 24, float16: 1, bfloat16: 1}
  scale: grad_output * min(1, 8 * eps('float32') / eps(dtype(out)))
  reason: >
    1 - t * t cancels for large x, which then magnifies the error; so does the sum near its zero.
    Half types are computed in float32 and rounded once.
unspecified:
  - {kind: signed_zero, reason: A zero gradient is either selected or a product.}
use:
  - activation_backward
scenarios:
  example:
    args: {grad_output: {data: [5, 2]}, self: {data: [0, 1000]}}
    expect: [3, 2]
