format: 1
op: square
signature:
  - square(Tensor self) -> Tensor
  - square_(Tensor(a!) self) -> Tensor(a!)
doc: "`x * x`. Bools are squared as int64."
tolerance:
  ulps: {complex64: 4, complex128: 4}
  reason: The parts of a complex product cancel, and may be fused.
unspecified:
  - {kind: signed_zero, where: is_complex(self), reason: The sign of a zero part follows from the formula.}
use:
  - {set: unary, let: {dtypes: all}}
  - unary_floating
  - {set: unary_in_place, let: {dtypes: numeric}}
scenarios:
  example:
    args: {self: {data: [-3, 12], dtype: int8}}
    expect: [9, -112]
