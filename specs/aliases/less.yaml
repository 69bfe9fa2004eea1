format: 1
op: less
signature:
  - less.Tensor(Tensor self, Tensor other) -> Tensor
  - less.Scalar(Tensor self, Scalar other) -> Tensor
  - less_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
  - less_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
doc: Another name for lt, for which a port may have a kernel of its own.
use:
  - binary_brief
  - {set: binary_neighbours, sample: 6, where: "dtype in ['int64', 'float64']"}
