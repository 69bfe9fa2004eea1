format: 1
op: absolute
signature:
  - absolute(Tensor self) -> Tensor
  - absolute.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - absolute_(Tensor(a!) self) -> Tensor(a!)
doc: Another name for abs, for which a port may have a kernel of its own.
tolerance:
  where: is_complex(self)
  ulps: 2
  reason: A complex number's is a hypotenuse, which is not correctly rounded.
use:
  - unary_brief
