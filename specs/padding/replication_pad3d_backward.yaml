format: 1
op: replication_pad3d_backward
signature:
  - replication_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor
doc: The gradient of replication_pad3d.
tolerance: {ulps: 4, scale: magnitudes, reason: The order of the additions is free.}
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [dtypes, layouts], reason: torch checks only some sizes of the gradient.}
use:
  - padding_backward_volume
