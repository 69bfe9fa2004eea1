format: 1
op: maximum
signature:
  - maximum(Tensor self, Tensor other) -> Tensor
  - maximum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
doc: The larger of each pair of elements, or NaN if either is.
unspecified:
  kind: signed_zero
  where: (self == 0) & (other == 0) & (signbit(self) != signbit(other))
  reason: The two zeros tie, and torch's vector and scalar kernels take different ones.
use:
  - binary_extremum
  - set: huge
    let: {values: small}
    args: {other: {shape: "$(shape[-1:])", dtype: $dtype, values: small}}
scenarios:
  example:
    matrix: {dtype: [int64, float32]}
    args:
      self: {data: [1, 5, -4], dtype: $dtype}
      other: {data: [2, -3, -1], dtype: $dtype}
    expect: [2, 5, -1]
