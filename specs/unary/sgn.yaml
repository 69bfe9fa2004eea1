format: 1
op: sgn
signature:
  - sgn(Tensor self) -> Tensor
  - sgn.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - sgn_(Tensor(a!) self) -> Tensor(a!)
doc: The sign of a real number, which is 0 for NaN; and `z / abs(z)` for a complex one, or 0.
tolerance:
  ulps: {complex64: 4, complex128: 4}
  scale: "1"
  reason: A complex magnitude and a division.
unspecified:
  - {kind: signed_zero, where: is_complex(self), reason: The sign of a zero part follows from the formula.}
use:
  - {set: unary_same_dtype, let: {dtypes: all}}
  - unary_complex_far
scenarios:
  example:
    args: {self: {data: [3+4j, 0, -2j], dtype: complex64}}
    expect: [0.6+0.8j, 0, -1j]
  complex_nan:
    args: {self: {data: "$([complex(nan, 1), 3 + 4j])", dtype: complex64}}
    unspecified: {kind: value, where: isnan(self), reason: Which part is NaN follows from the formula.}
    laws: {nan_stays: "isnan(out[0])"}
