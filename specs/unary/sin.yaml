format: 1
op: sin
signature:
  - sin(Tensor self) -> Tensor
  - sin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - sin_(Tensor(a!) self) -> Tensor(a!)
doc: The sine of an angle in radians.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
    A complex result combines several real functions.
laws:
  bounded: is_complex(self) or not any(abs(out) > 1)
gradients:
  where: not is_complex(self) or not any(abs(abs(self) - (709.8 if dtype(self) == 'complex128' else 88.7)) < 2)
  reason: A complex derivative at the end of the range overflows as it meets the cotangent, to NaN or an infinity.
use: [unary_complex, unary_periodic, {set: unary_complex_overflow, let: {turn: 1j}}]
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0, 1, -3], dtype: $dtype}}
    expect: [0, 0.8414709848078965, -0.1411200080598672]
  tiny_arguments:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [1e-20, -1e-20], dtype: $dtype}}
    expect: [1e-20, -1e-20]
