format: 1
op: hardswish_backward
signature:
  - hardswish_backward(Tensor grad_output, Tensor self) -> Tensor
doc: Zero up to -3, `grad_output * (x / 3 + 0.5)` between, and `grad_output` from 3.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  scale: grad_output * min(1, 8 * eps('float32') / eps(dtype(out)))
  reason: The sum cancels at -1.5. Half types are computed in float32 and rounded once.
unspecified:
  - {kind: signed_zero, reason: A zero gradient is either selected or a product.}
  - {kind: value, where: isnan(self), reason: At NaN torch's scalar and vector kernels take different branches.}
use:
  - set: activation_backward
    let: {kinks: [-3, 3]}
scenarios:
  example:
    args: {grad_output: {data: [2, 2, 2]}, self: {data: [-4, 0, 4]}}
    expect: [0, 1, 2]
