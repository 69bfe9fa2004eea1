format: 1
op: _log_softmax_backward_data
signature:
  - _log_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor
doc: "`grad_output - exp(output) * sum(grad_output)` along `dim`."
tolerance:
  ulps: {default: 8, float16: 1, bfloat16: 1}
  scale: >-
    abs(grad_output) + exp(output) * sum(abs(grad_output), dim, true)
    * (1 if dtype(out) in ['float16', 'bfloat16'] or not rank(out) else max(1, shape(out)[dim] / 32))
  reason: A sum whose error grows with its length, and which then cancels. Half types work in float32.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients: {of: [], reason: It is a gradient itself.}
search: {where: shape(grad_output) == shape(output) and dtype(output) == dtype(grad_output) == input_dtype, reason: torch does not check that they fit.}
use:
  - {set: normalisation_softmax_backward, let: {domain: [-9, -2]}}
scenarios:
  example:
    args: {grad_output: {data: [4, 1]}, output: {data: [0, -inf]}, dim: 0, input_dtype: float32}
    expect: [-1, 1]
