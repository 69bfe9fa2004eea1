format: 1
op: _foreach_clamp_max
signature:
  - _foreach_clamp_max.List(Tensor[] self, Tensor[] other) -> Tensor[]
  - _foreach_clamp_max.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
  - _foreach_clamp_max.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
  - _foreach_clamp_max_.List(Tensor(a!)[] self, Tensor[] other) -> ()
  - _foreach_clamp_max_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
  - _foreach_clamp_max_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
doc: Each tensor, lowered to an upper bound. NaN on either side gives NaN.
use: [foreach_binary]
scenarios:
  example:
    args: {self: [{data: [1, 8]}, {data: [-6]}], scalars: [2, 4]}
    expect: {data: [[1, 2], [-6]]}
