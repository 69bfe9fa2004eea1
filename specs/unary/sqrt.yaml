format: 1
op: sqrt
signature:
  - sqrt(Tensor self) -> Tensor
  - sqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - sqrt_(Tensor(a!) self) -> Tensor(a!)
doc: The square root. NaN for a negative real number; -0.0 stays -0.0.
tolerance:
  ulps: {default: 1, bfloat16: 0, complex64: 4, complex128: 4}
  reason: >-
    IEEE 754 rounds a square root correctly, but the vector library that torch calls may miss by one
    ULP, which can tip a float16 too. A complex root takes several operations.
use:
  - {set: unary_complex, let: {domain: [0, 100]}}
  - unary_branch_cuts
  - unary_complex_far
  - {set: rare_dtypes, let: {dtypes: [uint32]}}
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0, 4, 2, inf], dtype: $dtype}}
    expect: [0, 2, 1.4142135623730951, inf]
  end_of_the_domain:
    doc: "`pow(x, 0.5)` gives 0 for the first and inf for the last."
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [-0.0, -1, -inf], dtype: $dtype}}
    expect: [-0.0, nan, nan]
  complex_extremes:
    doc: The squares of the parts overflow or vanish, though the result does not.
    matrix: {dtype: complex, size: {huge: $(highest(dtype) / 1024), tiny: $(tiny(dtype) * 1024)}}
    args: {self: {data: "$((3 - 4j) * size)", shape: [19], dtype: $dtype}}
