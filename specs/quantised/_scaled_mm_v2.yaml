format: 1
op: _scaled_mm_v2
signature:
  - _scaled_mm_v2(Tensor self, Tensor mat2, Tensor[] scale_a, int[] recipe_a, int[] swizzle_a, Tensor[] scale_b, int[] recipe_b, int[] swizzle_b, Tensor? bias, ScalarType? out_dtype, int[] contraction_dim=[], bool use_fast_accum=False) -> Tensor
doc: As _scaled_mm. A recipe of 0 means one scale for the matrix, and 1 means one for each row or column.
tolerance:
  ulps: {default: 8, float16: 1, bfloat16: 1}
  scale: matmul(abs(self), abs(mat2)) * scale_a[0] * scale_b[0]
  reason: The order of the additions is free, and the scales may be applied before or after them.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients: {of: [], reason: torch defines none.}
search:
  vary: [values]
  where: all([not any(abs(x) > 1e18) for x in scale_a + scale_b])
  reason: >
    Devices differ in the sizes and layouts that they take.
    Whether a huge scale overflows depends on when it is applied.
use:
  - set: matrix_float8
    requires: torch>=2.13
    args: {scale_a: [$left_scale], recipe_a: [$(int(by_rows))], swizzle_a: [0], scale_b: [$right_scale], recipe_b: [$(int(by_rows))], swizzle_b: [0]}
scenarios:
  other_contraction_dims:
    requires: torch>=2.13
    args:
      self: {shape: [16, 32], dtype: float8_e4m3fn}
      mat2: {shape: [32, 16], dtype: float8_e4m3fn, layout: transposed}
      scale_a: [{data: 1}]
      recipe_a: [0]
      swizzle_a: [0]
      scale_b: [{data: 1}]
      recipe_b: [0]
      swizzle_b: [0]
      bias: null
      out_dtype: float32
      contraction_dim: [0, 0]
    raises: the contracted dims must be equally long
