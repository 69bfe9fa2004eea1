format: 1
op: _foreach_minimum
signature:
  - _foreach_minimum.List(Tensor[] self, Tensor[] other) -> Tensor[]
  - _foreach_minimum.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
  - _foreach_minimum.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
  - _foreach_minimum_.List(Tensor(a!)[] self, Tensor[] other) -> ()
  - _foreach_minimum_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
  - _foreach_minimum_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
doc: The smaller of each pair of elements for each tensor, or NaN if either is.
use: [foreach_binary]
scenarios:
  example:
    args: {self: [{data: [1, 8]}, {data: [-6]}], scalars: [2, 4]}
    expect: {data: [[1, 2], [-6]]}
