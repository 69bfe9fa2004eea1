format: 1
op: rad2deg
signature:
  - rad2deg(Tensor self) -> Tensor
  - rad2deg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - rad2deg_(Tensor(a!) self) -> Tensor(a!)
doc: "`x * 180 / pi`. Integers are computed as float32."
tolerance: {ulps: 1, reason: The factor may be rounded to the dtype first.}
use:
  - unary_special
  - {set: unary_in_place, let: {dtypes: floating}}
scenarios:
  example:
    args: {self: {data: [1, -2], dtype: int64}}
    expect: {data: [57.29577951308232, -114.59155902616465], dtype: float32}
