format: 1
op: abs
signature:
  - abs(Tensor self) -> Tensor
  - abs.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - abs_(Tensor(a!) self) -> Tensor(a!)
doc: >-
  The absolute value. That of a complex number is real, and that of a signed dtype's lowest integer
  wraps around to itself.
tolerance:
  where: is_complex(self)
  ulps: 2
  reason: A complex number's is a hypotenuse, which is not correctly rounded.
laws:
  clears_the_sign: not is_floating(out) or not any(signbit(out) & ~isnan(out))
use:
  - {set: unary, let: {dtypes: numeric}}
  - unary_floating
  - {set: unary_in_place, let: {dtypes: real}}
  - unary_out
  - huge
scenarios:
  example:
    matrix: {dtype: float32}
    args: {self: {data: [-2.5, -0.0, 3, -inf], dtype: $dtype}}
    expect: [2.5, 0, 3, inf]
  lowest_integer:
    matrix: {dtype: signed}
    args: {self: {data: [min, -1], dtype: $dtype}}
    expect: [min, 1]
  complex_extremes:
    doc: The squares of the parts overflow or vanish, though the result does not.
    matrix: {dtype: complex, size: {huge: $(highest(dtype) / 8), tiny: $(tiny(dtype))}}
    args: {self: {data: "$(complex(3 * size, -4 * size))", shape: [19], dtype: $dtype}}
    expect: {data: $(5 * size), shape: [19]}
  complex_infinities:
    doc: One infinite part is enough, even next to a NaN.
    matrix: {dtype: complex}
    args: {self: {data: "$([complex(-inf, 1), complex(nan, inf), complex(1, nan)])", dtype: $dtype}}
    expect: [inf, inf, nan]
  complex_in_place:
    in_place: true
    matrix: {dtype: complex64}
    args: {self: {shape: [3], dtype: $dtype}}
    raises: the result is real, and self is not
