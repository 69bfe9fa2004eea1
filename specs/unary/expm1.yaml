format: 1
op: expm1
signature:
  - expm1(Tensor self) -> Tensor
  - expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - expm1_(Tensor(a!) self) -> Tensor(a!)
doc: "`exp(x) - 1`, with all its digits for x near 0."
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
    A complex result combines several real functions.
use: [unary_complex, unary_exponential]
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0, 1, -2, -inf], dtype: $dtype}}
    expect: [0, 1.718281828459045, -0.8646647167633873, -1]
  tiny_arguments:
    doc: Subtracting 1 from exp(x) gives 0.
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1e-20, -1e-20], dtype: $dtype}}
    expect: [1e-20, -1e-20]
