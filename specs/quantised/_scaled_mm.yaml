format: 1
op: _scaled_mm
signature:
  - _scaled_mm(Tensor self, Tensor mat2, Tensor scale_a, Tensor scale_b, Tensor? bias=None, Tensor? scale_result=None, ScalarType? out_dtype=None, bool use_fast_accum=False) -> Tensor
doc: "`(self * scale_a) @ (mat2 * scale_b) + bias` for float8 matrices, with one scale for each or one for each row and column."
tolerance:
  ulps: {default: 8, float16: 1, bfloat16: 1}
  scale: matmul(abs(self), abs(mat2)) * scale_a * scale_b
  reason: The order of the additions is free, and the scales may be applied before or after them.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients: {of: [], reason: torch defines none.}
search:
  vary: [values]
  where: all([not any(abs(x) > 1e18) for x in [scale_a, scale_b]])
  reason: >
    Devices differ in the sizes and layouts that they take.
    Whether a huge scale overflows depends on when it is applied.
use:
  - {set: matrix_float8, args: {scale_a: $left_scale, scale_b: $right_scale}}
scenarios:
  to_float8:
    doc: The result is divided by `scale_result`, and float8_e4m3fn saturates.
    requires: cpu
    matrix: {scale: [1, 1000]}
    args:
      self: {shape: [16, 16], dtype: float8_e4m3fn, values: small}
      mat2: {shape: [16, 16], dtype: float8_e4m3fn, values: small, layout: transposed}
      scale_a: {data: $scale}
      scale_b: {data: 1}
      scale_result: {data: 4}
      out_dtype: float8_e4m3fn
    tolerance: []
