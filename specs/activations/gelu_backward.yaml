format: 1
op: gelu_backward
signature:
  - gelu_backward(Tensor grad_output, Tensor self, *, str approximate="none") -> Tensor
  - gelu_backward.grad_input(Tensor grad_output, Tensor self, *, str approximate="none", Tensor(a!) grad_input) -> Tensor(a!)
doc: >
  `grad_output` times the derivative of gelu, or of its approximation by tanh.
tolerance:
  ulps: {default: 64, float16: 1, bfloat16: 1}
  scale: grad_output * min(1, 64 * eps('float32') / eps(dtype(out)))
  reason: >
    1 + erf and 1 - tanh * tanh cancel, and x magnifies the error. Half types are computed in
    float32 and rounded once.
unspecified:
  - {kind: signed_zero, reason: A zero gradient is either selected or a product.}
use:
  - set: activation_backward
    matrix: {approximate: [none, tanh]}
    args: {approximate: $approximate}
  - activation_backward_out
scenarios:
  example:
    args: {grad_output: {data: [2, 2, 2]}, self: {data: [0, 1, 20]}}
    expect: [1, 2.1666309411753726, 2]
  unknown_approximation:
    args: {grad_output: {shape: [3]}, self: {shape: [3]}, approximate: sigmoid}
    raises: approximate is "none" or "tanh"
