format: 1
op: _foreach_neg
signature:
  - _foreach_neg(Tensor[] self) -> Tensor[]
  - _foreach_neg_(Tensor(a!)[] self) -> ()
doc: Each tensor, negated.
use:
  - {set: foreach_unary, let: {dtypes: real}}
scenarios:
  example:
    args: {self: [{data: [4, 0]}, {data: [-9]}]}
    expect: {data: [[-4, -0.0], [9]]}
