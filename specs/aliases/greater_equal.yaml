format: 1
op: greater_equal
signature:
  - greater_equal.Tensor(Tensor self, Tensor other) -> Tensor
  - greater_equal.Scalar(Tensor self, Scalar other) -> Tensor
  - greater_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
  - greater_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
doc: Another name for ge, for which a port may have a kernel of its own.
use:
  - binary_brief
  - {set: binary_neighbours, sample: 6, where: "dtype in ['int64', 'float64']"}
