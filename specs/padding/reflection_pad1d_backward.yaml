format: 1
op: reflection_pad1d_backward
signature:
  - reflection_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor
doc: The gradient of reflection_pad1d. Only the shape of `self` matters.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [dtypes, layouts], reason: torch checks only some sizes of the gradient.}
use:
  - {set: padding_backward, let: {dims: 1}}
