format: 1
op: negative
signature:
  - negative(Tensor self) -> Tensor
  - negative.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - negative_(Tensor(a!) self) -> Tensor(a!)
doc: Another name for neg, for which a port may have a kernel of its own.
unspecified:
  kind: signed_zero
  where: is_complex(self)
  reason: Some of torch's complex kernels subtract from zero, and others flip the sign bit.
use:
  - unary_brief
