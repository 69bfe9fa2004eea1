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
