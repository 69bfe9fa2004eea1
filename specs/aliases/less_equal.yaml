format: 1
op: less_equal
signature:
  - less_equal.Tensor(Tensor self, Tensor other) -> Tensor
  - less_equal.Scalar(Tensor self, Scalar other) -> Tensor
  - less_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
  - less_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
doc: Another name for le, for which a port may have a kernel of its own.
use:
  - binary_brief
  - {set: binary_neighbours, sample: 6, where: "dtype in ['int64', 'float64']"}
