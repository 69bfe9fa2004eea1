format: 1
op: greater
signature:
  - greater.Tensor(Tensor self, Tensor other) -> Tensor
  - greater.Scalar(Tensor self, Scalar other) -> Tensor
  - greater_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
  - greater_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
doc: Another name for gt, for which a port may have a kernel of its own.
use:
  - binary_brief
  - {set: binary_neighbours, sample: 6, where: "dtype in ['int64', 'float64']"}
