format: 1
op: _foreach_abs
signature:
  - _foreach_abs(Tensor[] self) -> Tensor[]
  - _foreach_abs_(Tensor(a!)[] self) -> ()
doc: The absolute values of each tensor.
use:
  - {set: foreach_unary, let: {dtypes: real}}
scenarios:
  example:
    args: {self: [{data: [-4, -0.0]}, {data: [9]}]}
    expect: {data: [[4, 0], [9]]}
