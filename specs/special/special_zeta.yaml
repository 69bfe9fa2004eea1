format: 1
op: special_zeta
signature:
  - special_zeta(Tensor self, Tensor other) -> Tensor
  - special_zeta.other_scalar(Tensor self, Scalar other) -> Tensor
  - special_zeta.self_scalar(Scalar self, Tensor other) -> Tensor
doc: The Hurwitz zeta function, the sum of `(k + other) ** -self` over k from 0. It is infinite at 1, and NaN below.
tolerance: {ulps: 32, reason: A sum of powers with a correction for its tail.}
gradients: {of: [other], reason: torch has none for self.}
search: {vary: [ranks, sizes, layouts], reason: The tolerance holds for moderate arguments only.}
use:
  - {set: crossed_two, let: {dtypes: [float32, float64], sizes: short, domain: [1.25, 6], other_domain: [0.25, 9]}}
scenarios:
  example:
    args: {self: {data: [2, 1, 0.5, 2, 2, 2.5, nan]}, other: {data: [1, 1, 1, 0, -0.5, -0.5, 1]}}
    expect: [1.6449340668482264, inf, nan, inf, 8.934802200544679, nan, nan]
  numbers:
    matrix: {number: [self, other]}
    let: {tensor: {data: [2, 3, 20], dtype: int64}}
    args: {self: "$(3 if number == 'self' else tensor)", other: "$(3 if number == 'other' else tensor)"}
  complex_numbers:
    args: {self: {shape: [3], dtype: complex64}, other: 2}
    raises: the operands must be real
  far_out:
    args: {self: {data: [2, 2], dtype: int64}, other: {data: [4294967297, 1], dtype: int64}}
  wide_unsigned_integers:
    matrix: {dtype: wide_unsigned}
    args: {self: {data: [2, 4, 3]}, other: {data: [1, 2, 7], dtype: $dtype}}
  ends_of_the_dtype:
    args: {self: {data: [2, nan, 1.5, 40, 1.001, 2]}, other: {data: [nan, 2, 1e-39, 1.5, 1, 1e30]}}
    tolerance: {ulps: 1024, reason: Near 1 the sum converges slowly.}
  subnormal_shift:
    args: {self: {data: [1.0001]}, other: {data: [1e-38]}}
  both_are_broadcast:
    matrix: {sizes: [[4], [3, 4], [1, 3, 4]]}
    args: {self: {shape: [2, 3, 1], range: [1.25, 6]}, other: {shape: $sizes, range: [0.25, 6]}}
  order_is_not_finite:
    doc: A shift that is a whole number, and not positive, is a pole whatever the order.
    matrix: {order: [inf, nan]}
    args: {self: {data: $order, shape: [2]}, other: {data: [0, -2]}}
