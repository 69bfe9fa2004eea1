format: 1
op: _foreach_clamp_min
signature:
  - _foreach_clamp_min.List(Tensor[] self, Tensor[] other) -> Tensor[]
  - _foreach_clamp_min.Scalar(Tensor[] self, Scalar scalar) -> Tensor[]
  - _foreach_clamp_min.ScalarList(Tensor[] self, Scalar[] scalars) -> Tensor[]
  - _foreach_clamp_min_.List(Tensor(a!)[] self, Tensor[] other) -> ()
  - _foreach_clamp_min_.Scalar(Tensor(a!)[] self, Scalar scalar) -> ()
  - _foreach_clamp_min_.ScalarList(Tensor(a!)[] self, Scalar[] scalars) -> ()
doc: Each tensor, raised to a lower bound. NaN on either side gives NaN.
use: [foreach_binary]
scenarios:
  example:
    args: {self: [{data: [1, 8]}, {data: [-6]}], scalars: [2, 4]}
    expect: {data: [[2, 8], [4]]}
