format: 1
set: special_polynomial
doc: An orthogonal polynomial of degree `n` at `x`. A negative degree gives zero.
let:
  domain: [-0.95, 0.95]   # [low, high] of ordinary inputs
  ends: [-1, 1]           # of the interval on which it is orthogonal
use:
  - set: crossed
    let: {dtypes: [float32, float64], sizes: short, domain: $domain}
    rename: {self: x}
    args: {n: {shape: "$(shape[-1:])", dtype: $dtype, values: arange, period: 6}}
scenarios:
  degrees:
    doc: Kernels leave the recurrence for a closed form above some degree.
    matrix: {dtype: [float32, float64], degree: [-1, 0, 1, 2, 7, 12]}
    args: {x: {shape: [35], dtype: $dtype, range: $domain}, n: $degree}
  at_and_past_the_ends:
    doc: NaN is left out, since torch's CPU kernels may answer it with the element before.
    matrix: {degree: [3, 10]}
    args: {x: {data: "$(ends + [ends[0] - 0.5, ends[1] + 0.5])"}, n: {data: $degree, dtype: int64}}
  number_first:
    args: {x: 0.3, n: {data: [0, 1, 2, 3, 4]}}
  complex_numbers:
    args: {x: {shape: [3], dtype: complex64}, n: 2}
    raises: the input must be real
  ends_of_the_dtype:
    doc: In the first degree no terms cancel.
    matrix: {point: {infinity: {data: [inf]}, large_integer: {data: [4294967297], dtype: int64}}}
    args: {x: $point, n: 1}
  subnormal_argument:
    args: {x: {data: [1e-38, -1e-38]}, n: 1}
    tolerance: {ulps: 1, reason: The first polynomial is a product and a sum.}
  fractional_and_high_degrees:
    doc: A degree is cut to a whole number.
    args: {x: {shape: [5, 1], dtype: float64, range: $domain}, n: {data: [2.75, -0.5, 9, 30], dtype: float64}}
  a_degree_for_each_element_or_row:
    matrix: {sizes: [[3, 1], [1, 3, 4], [2, 3, 4]]}
    args: {x: {shape: [2, 3, 4], range: $domain}, n: {shape: $sizes, dtype: int64, range: [0, 5]}}
