format: 1
op: _foreach_zero
signature:
  - _foreach_zero(Tensor[] self) -> Tensor[]
  - _foreach_zero_(Tensor(a!)[] self) -> ()
doc: Each tensor, filled with positive zeros whatever it held.
use:
  - {set: foreach_unary, let: {dtypes: all}}
scenarios:
  example:
    args: {self: [{data: [nan, -1]}, {data: [inf]}]}
    expect: {data: [[0, 0], [0]]}
