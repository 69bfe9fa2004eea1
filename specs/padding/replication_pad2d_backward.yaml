format: 1
op: replication_pad2d_backward
signature:
  - replication_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor
doc: The gradient of replication_pad2d. Only the shape of `self` matters.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [dtypes, layouts], reason: torch checks only some sizes of the gradient.}
use:
  - {set: padding_backward, let: {dims: 2}}
