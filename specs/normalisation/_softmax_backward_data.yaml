format: 1
op: _softmax_backward_data
signature:
  - _softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor
doc: "`output * (grad_output - sum(grad_output * output))` along `dim`."
tolerance:
  ulps: {default: 8, float16: 1, bfloat16: 1}
  scale: >-
    abs(output) * (abs(grad_output) + sum(abs(grad_output * output), dim, true)
    * (1 if dtype(out) in ['float16', 'bfloat16'] or not rank(out) else max(1, shape(out)[dim] / 32)))
  reason: A sum whose error grows with its length, and which then cancels. Half types work in float32.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients: {of: [], reason: It is a gradient itself.}
search: {where: shape(grad_output) == shape(output) and dtype(output) == dtype(grad_output) == input_dtype, reason: torch does not check that they fit.}
use:
  - {set: normalisation_softmax_backward, let: {domain: [0, 0.125]}}
scenarios:
  example:
    args: {grad_output: {data: [4, 0]}, output: {data: [0.25, 0.75]}, dim: 0, input_dtype: float32}
    expect: [0.75, -0.75]
