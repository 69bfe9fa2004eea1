format: 1
op: lift_fresh
signature:
  - lift_fresh(Tensor(a) self) -> Tensor(a)
doc: Returns `self`. torch.tensor passes each new constant through it.
use: [crossed]
scenarios:
  example:
    args: {self: {data: [1, nan]}}
    expect: {data: [1, nan], view_of: self}
