format: 1
op: tan
signature:
  - tan(Tensor self) -> Tensor
  - tan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - tan_(Tensor(a!) self) -> Tensor(a!)
doc: The tangent of an angle in radians.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
    A complex result combines several real functions.
use: [unary_complex, unary_periodic]
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0, 1, -3], dtype: $dtype}}
    expect: [0, 1.5574077246549023, 0.1425465430742778]
  tiny_arguments:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1e-20, -1e-20], dtype: $dtype}}
    expect: [1e-20, -1e-20]
