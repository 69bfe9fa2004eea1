format: 1
op: nextafter
signature:
  - nextafter(Tensor self, Tensor other) -> Tensor
  - nextafter.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
  - nextafter_(Tensor(a!) self, Tensor other) -> Tensor(a!)
doc: The neighbour of `self` in the direction of `other`, in the promoted dtype.
use:
  - binary_floating
  - {set: binary_in_place, let: {dtypes: floating}}
scenarios:
  example:
    matrix: {dtype: floating}
    args: {self: {data: [1, 0, 0, max], dtype: $dtype}, other: {data: [2, -1, -0.0, inf], dtype: $dtype}}
    expect: $([1 + eps(dtype), -subnormal(dtype), -0.0, inf])
