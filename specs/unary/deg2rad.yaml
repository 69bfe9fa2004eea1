format: 1
op: deg2rad
signature:
  - deg2rad(Tensor self) -> Tensor
  - deg2rad.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - deg2rad_(Tensor(a!) self) -> Tensor(a!)
doc: "`x * pi / 180`. Integers are computed as float32."
tolerance: {ulps: 1, reason: The factor may be rounded to the dtype first.}
use:
  - unary_special
  - {set: unary_in_place, let: {dtypes: floating}}
scenarios:
  example:
    args: {self: {data: [180, -90], dtype: int64}}
    expect: {data: [3.141592653589793, -1.5707963267948966], dtype: float32}
