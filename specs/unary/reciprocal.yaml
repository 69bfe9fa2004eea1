format: 1
op: reciprocal
signature:
  - reciprocal(Tensor self) -> Tensor
  - reciprocal.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - reciprocal_(Tensor(a!) self) -> Tensor(a!)
doc: "`1 / x`. Integers are divided as floats."
tolerance:
  ulps: {default: 0, complex64: 4, complex128: 4}
  reason: A real quotient is correctly rounded. A complex one takes several operations.
unspecified:
  kind: value
  where: is_complex(self) & (self == 0)
  reason: At a complex pole, kernels differ in which part is infinite and which is NaN.
gradients:
  unspecified:
    - kind: value
      where: is_complex(self) & ~isfinite(out[0])
      reason: Which part of a complex product that overflows is NaN depends on its formula.
use:
  - unary_complex
  - unary_complex_far
scenarios:
  example:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [2, -0.25, inf], dtype: $dtype}}
    expect: [0.5, -4, 0]
  zeros_keep_their_sign:
    matrix: {dtype: [float32, float64]}
    args: {self: {data: [0, -0.0], dtype: $dtype}}
    expect: [inf, -inf]
  integers:
    matrix: {dtype: int64}
    args: {self: {data: [1, 2, -4, 0], dtype: $dtype}}
    expect: [1, 0.5, -0.25, inf]
  complex_extremes:
    doc: The squares of the parts overflow or vanish, though the result does not.
    matrix: {dtype: complex, size: {huge: $(highest(dtype) / 1024), tiny: $(tiny(dtype) * 1024)}}
    args: {self: {data: "$((3 - 4j) * size)", shape: [19], dtype: $dtype}}
