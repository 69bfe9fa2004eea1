format: 1
op: asin
signature:
  - asin(Tensor self) -> Tensor
  - asin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - asin_(Tensor(a!) self) -> Tensor(a!)
doc: The inverse sine, in [-pi / 2, pi / 2]. NaN for a real number outside [-1, 1].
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
    args: {self: {data: [0, 1, -0.5], dtype: $dtype}}
    expect: [0, 1.5707963267948966, -0.5235987755982989]
  tiny_arguments:
    doc: "`pi / 2 - acos(x)` cancels here."
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1e-20, -1e-20], dtype: $dtype}}
    expect: [1e-20, -1e-20]
  outside_the_domain:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1.5, -1.5], dtype: $dtype}}
    expect: [nan, nan]
