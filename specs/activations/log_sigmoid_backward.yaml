format: 1
op: log_sigmoid_backward
signature:
  - log_sigmoid_backward(Tensor grad_output, Tensor self, Tensor buffer) -> Tensor
doc: "`grad_output * sigmoid(-self)`. A CPU reads `exp(-abs(self))` from `buffer`, and a GPU works it out."
tolerance: {ulps: {default: 8, float16: 2, bfloat16: 2}, scale: grad_output, reason: "A difference from 1 and a quotient."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [layouts], reason: "The buffer must be that of the forward call."}
use:
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, subnormal]
      shapes: {usual: [[5, 7]], empty: [[0, 3]], zero_dim: [[]], rank_5: [[2, 1, 3, 2, 3]]}
    args: {grad_output: "$(operands[0])", self: {data: 0, shape: "$(sizes[0])"}, buffer: {data: 1, shape: "$(sizes[0])"}}
scenarios:
  both_signs:
    sample: 10
    matrix: {dtype: floating, shape: [[7], [5, 14], [3, 343]], layout: [contiguous, transposed, stepped]}
    args:
      grad_output: {shape: $shape, dtype: $dtype, layout: $layout}
      self: {data: [0, 1, -1, 3, -3, 800, -800], shape: $shape, dtype: $dtype}
      buffer: {data: [1, 0.36787944117144233, 0.36787944117144233, 0.049787068367863944, 0.049787068367863944, 0, 0], shape: $shape, dtype: $dtype}
  shapes_differ:
    args: {grad_output: {shape: [3]}, self: {data: 0, shape: [4]}, buffer: {data: 1, shape: [4]}}
    raises: the gradient must fit the saved tensor
