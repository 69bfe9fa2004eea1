format: 1
op: fix
signature:
  - fix(Tensor self) -> Tensor
  - fix.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - fix_(Tensor(a!) self) -> Tensor(a!)
doc: Another name for trunc, for which a port may have a kernel of its own.
use:
  - unary_brief
