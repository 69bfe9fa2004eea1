format: 1
op: multiply
signature:
  - multiply.Tensor(Tensor self, Tensor other) -> Tensor
  - multiply.Scalar(Tensor self, Scalar other) -> Tensor
  - multiply_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
  - multiply_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
doc: Another name for mul, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 0, complex64: 3, complex128: 3}
  reason: A real product is correctly rounded. Each part of a complex one adds two, fused or not.
use:
  - binary_brief
