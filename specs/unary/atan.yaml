format: 1
op: atan
signature:
  - atan(Tensor self) -> Tensor
  - atan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - atan_(Tensor(a!) self) -> Tensor(a!)
doc: The inverse tangent, in [-pi / 2, pi / 2].
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
    A complex result combines several real functions.
use:
  - unary_complex
  - unary_branch_cuts
  - unary_complex_far
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0, 1, -inf], dtype: $dtype}}
    expect: [0, 0.7853981633974483, -1.5707963267948966]
  tiny_arguments:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1e-20, -1e-20], dtype: $dtype}}
    expect: [1e-20, -1e-20]
