format: 1
op: hypot
signature:
  - hypot(Tensor self, Tensor other) -> Tensor
  - hypot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
  - hypot_(Tensor(a!) self, Tensor other) -> Tensor(a!)
doc: "`sqrt(self ** 2 + other ** 2)`, without overflow of the squares. An infinity wins over NaN."
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  reason: Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
use:
  - binary_floating
  - {set: binary_in_place, let: {dtypes: floating}}
  - {set: binary_host, let: {dtypes: floating}}
scenarios:
  example:
    args: {self: {data: [3, 3e30, inf]}, other: {data: [-4, 4e30, nan]}}
    expect: [5, 5e30, inf]
