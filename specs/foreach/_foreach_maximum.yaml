format: 1
op: _foreach_maximum
signature:
  - _foreach_maximum.List(Tensor[] self, Tensor[] other) -> Tensor[]
  - _foreach_maximum.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
  - _foreach_maximum.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
  - _foreach_maximum_.List(Tensor(a!)[] self, Tensor[] other) -> ()
  - _foreach_maximum_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
  - _foreach_maximum_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
doc: The larger of each pair of elements for each tensor, or NaN if either is.
use: [foreach_binary]
scenarios:
  example:
    args: {self: [{data: [1, 8]}, {data: [-6]}], scalars: [2, 4]}
    expect: {data: [[2, 8], [4]]}
