format: 1
set: special_function
doc: A rarely used function of a real number, which torch has in float32 and float64 only.
let:
  domain: [-12, 12]       # [low, high] of ordinary inputs
  reaches: [0.01, 1, 4.9, 8.1, 30]
  edges: [nan, inf, 0.0, -0.0, subnormal, -1]
use:
  - {set: crossed, let: {dtypes: [int32, float32, float64], sizes: short, domain: $domain}}
scenarios:
  magnitudes:
    doc: Such functions change from one approximation to another at a few thresholds.
    matrix: {dtype: [float32, float64], reach: $reaches}
    args: {self: {shape: [67], dtype: $dtype, range: ["$(-reach if domain[0] < 0 else reach / 4)", $reach]}}
  edges:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: $edges, shape: [35], dtype: $dtype}}
  out:
    args: {self: {shape: [3, 5], range: $domain}, out: {shape: [3, 5], layout: transposed}}
    expect: {view_of: out}
  complex_numbers:
    args: {self: {shape: [3], dtype: complex64}}
    raises: the input must be real
  large_integer:
    doc: It is converted to float32, and not cut to 32 bits first, which would make it 1.
    args: {self: {data: [4294967297], dtype: int64}}
    unspecified: {kind: value, reason: A function that oscillates has no correct digit there. A law judges it.}
    laws: {not_as_at_one: "~isfinite(out) | (abs(out) < 0.01)"}
  wide_unsigned_integers:
    matrix: {dtype: wide_unsigned}
    args: {self: {data: [1, 2, 7], dtype: $dtype}}
  far_out:
    doc: The last approximation is an asymptotic one, and a function that grows is still finite in float64.
    args: {self: {data: [50.5, 100.25, 333, 600.75], dtype: float64}}
