format: 1
op: polygamma
signature:
  - polygamma(int n, Tensor self) -> Tensor
  - polygamma_(Tensor(a!) self, int n) -> Tensor(a!)
doc: The derivative of digamma of order `n`.
tolerance:
  ulps: {default: 64, float16: 2, bfloat16: 2, float64: 16777216}
  scale: 4 if n == 0 else 0
  reason: torch cuts the series of order 1 off at an error of 1e-9, in double precision too.
search:
  where: not any(isfinite(self) & (self < -1000))
  reason: torch adds a term for each whole number between a negative element and zero.
use:
  - {set: crossed, let: {dtypes: floating, domain: [0.25, 9]}, matrix: {n: [0, 1, 2, 5]}, args: {n: $n}}
scenarios:
  example:
    args: {n: 1, self: {data: [1, 0.5]}}
    expect: [1.6449340668482264, 4.934802200544679]
  orders:
    matrix: {dtype: [int32, floating], n: [0, 1, 2, 3, 4], reach: [1, 60]}
    args: {n: $n, self: {shape: [35], dtype: $dtype, range: [0.25, $reach]}}
  negative_numbers:
    matrix: {dtype: [float32, float64], n: [1, 3]}
    args: {n: $n, self: {data: [-0.5, -0.25, -2.75], dtype: $dtype}}
  negative_order:
    args: {n: -1, self: {shape: [3]}}
    raises: n cannot be negative
  nan_input:
    matrix: {n: [0, 1, 2]}
    args: {n: $n, self: {shape: [35], data: [nan, 1.5]}}
  high_orders:
    matrix: {n: [8, 13]}
    args: {n: $n, self: {shape: [35], range: [1, 9]}}
  ends_of_the_line:
    doc: The sign of a zero picks the side of the pole.
    args: {n: 0, self: {data: [inf, 0.0, -0.0, 1e-38]}}
    expect: [inf, -inf, inf, -1e38]
  large_integers:
    args: {n: 0, self: {data: [4294967299, 1099511627777], dtype: int64}}
  far_below_zero:
    doc: A series that is shifted by a fixed number of steps never reaches its domain.
    matrix: {dtype: [float32, float64], n: [1, 3]}
    args: {n: $n, self: {data: [-6.5, -11.25, -40.5], dtype: $dtype}}
    tolerance: {rtol: 1e-4, reason: The reflection takes the sine of a rounded multiple of pi.}
  even_orders_below_zero:
    args: {n: 2, self: {data: [-0.25, -2.75, -6.25], dtype: float64}}
  poles_and_far_out:
    args: {n: 2, self: {data: [0, -1, -3, 1e4, 1e10], dtype: float64}}
  in_place:
    doc: Here the tensor comes before the order.
    in_place: true
    matrix: {layout: [contiguous, stepped], n: [0, 1, 2]}
    args: {self: {shape: [3, 5], layout: $layout, range: [0.25, 9]}, n: $n}
    expect: {view_of: self}
