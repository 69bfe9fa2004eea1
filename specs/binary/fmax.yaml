format: 1
op: fmax
signature:
  - fmax(Tensor self, Tensor other) -> Tensor
  - fmax.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
doc: The larger of each pair of elements. A NaN loses against any number.
unspecified:
  - {kind: signed_zero, where: (self == 0) & (other == 0), reason: The two zeros tie.}
use:
  - {set: binary_extremum, skip: {nan_wins: here it loses}}
scenarios:
  nan_loses:
    matrix: {dtype: floating, length: [4, 67]}
    args:
      self: {data: [nan, -1, nan, 3], shape: [$length], dtype: $dtype}
      other: {data: [-2, nan, nan, 4], shape: [$length], dtype: $dtype}
    expect: {data: [-2, -1, nan, 4], shape: [$length]}
