format: 1
op: special_logit
signature:
  - special_logit(Tensor self, float? eps=None) -> Tensor
  - special_logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)
doc: Another name for logit, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 6, float16: 3, bfloat16: 3}
  scale: "1"
  reason: The quotient is rounded near 1, where the logarithm vanishes. torch rounds each step in half types.
gradients:
  unspecified:
    - kind: value
      where: (isnan(self) & (eps is not null)) | ((self == 0) & signbit(self))
      reason: torch's scalar and vector kernels disagree at -0.0, and with `eps` at NaN.
use:
  - {set: unary_brief, let: {domain: [0, 1]}, skip: {in_place: it has no such twin}}
scenarios:
  eps:
    matrix: {eps: [0.0, 0.25]}
    args: {self: {shape: [35], range: [-0.5, 1.5]}, eps: $eps}
