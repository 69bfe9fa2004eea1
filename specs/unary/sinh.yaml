format: 1
op: sinh
signature:
  - sinh(Tensor self) -> Tensor
  - sinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - sinh_(Tensor(a!) self) -> Tensor(a!)
doc: The hyperbolic sine.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
    A complex result combines several real functions.
unspecified:
  kind: value
  where: (709 < abs(self) < 710.5) if dtype(self) == 'float64' else (88.5 < abs(self) < 89.5)
  reason: The result is finite, but torch's vector kernel overflows here with exp(x).
gradients:
  where: not is_complex(self) or not any(abs(abs(self) - (709.8 if dtype(self) == 'complex128' else 88.7)) < 2)
  reason: A complex derivative at the end of the range overflows as it meets the cotangent, to NaN or an infinity.
use: [unary_complex, unary_complex_overflow, unary_exponential]
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0, 1, -3], dtype: $dtype}}
    expect: [0, 1.1752011936438014, -10.017874927409903]
  tiny_arguments:
    doc: "`(exp(x) - exp(-x)) / 2` gives 0."
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1e-20, -1e-20], dtype: $dtype}}
    expect: [1e-20, -1e-20]
