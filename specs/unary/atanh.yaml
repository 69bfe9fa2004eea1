format: 1
op: atanh
signature:
  - atanh(Tensor self) -> Tensor
  - atanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - atanh_(Tensor(a!) self) -> Tensor(a!)
doc: The inverse hyperbolic tangent. Infinite at -1 and 1, and NaN for a real number beyond them.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
    A complex result combines several real functions.
use:
  - {set: unary_complex, let: {domain: [-1, 1]}}
  - unary_branch_cuts
  - unary_complex_far
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0, 0.5, -0.75], dtype: $dtype}}
    expect: [0, 0.5493061443340548, -0.9729550745276566]
  tiny_arguments:
    doc: "`log((1 + x) / (1 - x)) / 2` gives 0."
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1e-20, -1e-20], dtype: $dtype}}
    expect: [1e-20, -1e-20]
  ends_of_the_domain:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1, -1, 1.5, -1.5], dtype: $dtype}}
    expect: [inf, -inf, nan, nan]
