format: 1
op: not_equal
signature:
  - not_equal.Tensor(Tensor self, Tensor other) -> Tensor
  - not_equal.Scalar(Tensor self, Scalar other) -> Tensor
  - not_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
  - not_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
doc: Another name for ne, for which a port may have a kernel of its own.
use:
  - binary_brief
