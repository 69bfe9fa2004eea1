format: 1
op: _foreach_sign
signature:
  - _foreach_sign(Tensor[] self) -> Tensor[]
  - _foreach_sign_(Tensor(a!)[] self) -> ()
doc: The signs of each tensor, with 0 for NaN.
use:
  - {set: foreach_unary, let: {dtypes: real}}
scenarios:
  example:
    args: {self: [{data: [-4, nan]}, {data: [9]}]}
    expect: {data: [[-1, 0], [1]]}
