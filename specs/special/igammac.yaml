format: 1
op: igammac
signature:
  - igammac(Tensor self, Tensor other) -> Tensor
  - igammac_(Tensor(a!) self, Tensor other) -> Tensor(a!)
doc: The regularised upper incomplete gamma function Q(self, other), which is 1 - P.
tolerance:
  ulps: {default: 128, float16: 2, bfloat16: 2}
  scale: >-
    abs(out) * (1 + where(isfinite(self + other), self + other, 0) / 4 * (dtype(out) in ['float32', 'float64'])
    + (dtype(out) == 'float64') * (2e5 * ((self > 20) & (abs(other - self) < 0.3 * self)) + 8 * (self < 0.01)))
  reason: >-
    An exponential magnifies the rounding of `self * log(other) - other`. For close arguments above 20,
    torch's own float64 result has only nine digits, and for a tiny `self` only thirteen.
gradients:
  of: [other]
  where: not all(self > 1000)
  reason: torch has none for self, and its formula for `other` subtracts terms as large as self.
  tolerance:
    - ulps: 4096
      where: dtype(out[0]) == 'float32' and any(self > 100)
      reason: The derivative is the exponential of a difference of terms near 2,000, and one ULP of those is 1,024 of it.
search: {vary: [ranks, sizes, layouts], reason: The tolerance holds for moderate arguments only.}
use:
  - {set: crossed_two, let: {sizes: short, domain: [0.25, 6], other_domain: [0.25, 6]}}
scenarios:
  example:
    args: {self: {data: 1}, other: {data: [1, 0, inf]}}
    expect: [0.3678794412, 1, 0]
  regions:
    doc: A series, a continued fraction and an asymptotic expansion each take a part of the plane.
    matrix: {dtype: [float32, float64], region: {small: [0.01, 1], middle: [1, 12], diagonal: [22, 28], large: [280, 320]}}
    args: {self: {shape: [7, 1], dtype: $dtype, range: $region}, other: {shape: [5], dtype: $dtype, range: $region}}
  edges:
    args: {self: {data: [0, 0, -1, 1, inf, inf, nan, 1]}, other: {data: [0, 1, 1, -1, 1, inf, 1, nan]}}
  in_place:
    in_place: true
    args: {self: {shape: [5, 7], values: positive}, other: {shape: [7], values: positive}}
    tolerance: {ulps: 512, reason: As for the other form.}
  integers:
    args: {self: {data: [1, 2], dtype: int64}, other: {data: [1, 2], dtype: int64}}
    raises: the operands must be floating
  unequal_arguments:
    doc: Far from the diagonal the result is nearly 0 or nearly 1, and each region has another series.
    args: {self: {data: [[0.001], [0.5], [3], [30], [250], [2000]], dtype: float64}, other: {data: [1e-8, 0.4, 1.2, 9, 45, 240, 2100], dtype: float64}}
  subnormal_argument:
    args: {self: {data: [0.01]}, other: {data: [1e-39]}}
  large_and_close_arguments:
    doc: The terms of the usual series cancel there, so the uniform expansion takes over.
    matrix: {dtype: [float32, float64]}
    args:
      self: {data: [[1500], [60000], [800000], [16000000]], dtype: $dtype}
      other: {data: "$(self + sqrt(self) * tensor([-1, 0, 0.5, 1]))", dtype: $dtype}
    tolerance: {rtol: 0.001, reason: The relative gap between the arguments is rounded before it is squared.}
  both_are_broadcast:
    matrix: {sizes: [[4], [3, 4], [1, 3, 4]]}
    args: {self: {shape: [2, 3, 1], range: [1.25, 6]}, other: {shape: $sizes, range: [0.25, 6]}}
