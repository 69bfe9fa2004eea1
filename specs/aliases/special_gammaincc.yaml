format: 1
op: special_gammaincc
signature:
  - special_gammaincc(Tensor self, Tensor other) -> Tensor
doc: Another name for igammac, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 128, float16: 2, bfloat16: 2}
  scale: >-
    abs(out) * (1 + where(isfinite(self + other), self + other, 0) / 4 * (dtype(out) in ['float32', 'float64'])
    + 2e5 * (dtype(out) == 'float64') * ((self > 20) & (abs(other - self) < 0.3 * self)))
  reason: >-
    An exponential magnifies the rounding of `self * log(other) - other`. For close arguments above 20,
    torch's own float64 result has only nine digits.
gradients:
  of: [other]
  where: not all(self > 1000)
  reason: torch has none for self, and its formula for `other` subtracts terms as large as self.
search: {vary: [ranks, sizes, layouts], reason: The tolerance holds for moderate arguments only.}
use:
  - {set: crossed_two, sample: 20, let: {sizes: short, domain: [0.25, 6], other_domain: [0.25, 6]}}
scenarios:
  edges:
    args: {self: {data: [[0], [1], [-1], [inf]]}, other: {data: [0, 1, -1, inf, nan]}}
  subnormal_shape:
    doc: A shape of zero would give NaN.
    args: {self: {data: [subnormal]}, other: {data: [0]}}
  do_not_broadcast:
    args: {self: {shape: [3], values: positive}, other: {shape: [2], values: positive}}
    raises: paired sizes must be equal, or one of them 1
  integers_past_32_bits:
    args: {self: {data: [2]}, other: {data: [$(2 ** 33)], dtype: int64}}
