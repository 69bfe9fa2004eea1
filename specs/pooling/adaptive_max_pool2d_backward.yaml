format: 1
op: adaptive_max_pool2d_backward
signature:
  - adaptive_max_pool2d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor
doc: The gradient of adaptive_max_pool2d. Only the shape and the layout of `self` matter.
tolerance: {ulps: 2, scale: magnitudes, reason: "Where windows share their maximum, the order of the additions is free."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, where: not is_dense(self), reason: torch guesses at a memory format.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [dtypes], reason: "The indices must be those of the forward call."}
use:
  - {set: pooling_adaptive_backward, let: {dims: 2}}
  - set: brief_operands
    let:
      trials: [subnormal, float32, float64]
      shapes: {usual: [[2, 3, 2, 3], [2, 3, 2, 3]], empty: [[0, 3, 2, 3], [0, 3, 2, 3]]}
    args:
      grad_output: "$(operands[0])"
      self: "$(operands[1])"
      indices: {data: "$(range(6) if sizes[0][0] else [])", shape: "$(sizes[0])", dtype: int64}
scenarios:
  too_few_dims:
    args: {grad_output: {shape: [2]}, self: {shape: [2]}, indices: {data: [0, 1], dtype: int64}}
    raises: the input has 3 or 4 dims
