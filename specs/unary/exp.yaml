format: 1
op: exp
signature:
  - exp(Tensor self) -> Tensor
  - exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - exp_(Tensor(a!) self) -> Tensor(a!)
doc: e to the power of each element.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1, complex64: 8, complex128: 8}
  reason: >-
    Vector maths libraries stay within 4 ULPs. Half types are computed in float32 and rounded once.
    A complex result combines several real functions.
laws:
  never_negative: is_complex(self) or not any(out < 0)
gradients:
  where: not is_complex(self) or not any(abs(abs(self) - (709.8 if dtype(self) == 'complex128' else 88.7)) < 2)
  reason: A complex derivative at the end of the range overflows as it meets the cotangent, to NaN or an infinity.
use:
  - unary_complex
  - unary_complex_overflow
  - unary_exponential
  - {set: huge, let: {element: bfloat16, arrangement: expanded}}
  - shape_column_major
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0, 1, -2, -inf], dtype: $dtype}}
    expect: [1, 2.718281828459045, 0.1353352832366127, 0]
