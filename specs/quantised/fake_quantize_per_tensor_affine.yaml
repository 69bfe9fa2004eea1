format: 1
op: fake_quantize_per_tensor_affine
signature:
  - fake_quantize_per_tensor_affine(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> Tensor
  - fake_quantize_per_tensor_affine.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max) -> Tensor
doc: >-
  Quantises as quantize_per_tensor does, and dequantises again. The gradient passes where nothing
  was clamped.
tolerance: {ulps: 1, reason: The scale may be rounded to float32 before the product.}
unspecified:
  - {kind: signed_zero, reason: It depends on whether the zero point is taken off as an integer.}
gradients: {of: [self], reason: The scale is a constant.}
search: {vary: [ranks, sizes, layouts], reason: "Near a tie, dividing by the scale and multiplying by its inverse differ."}
use:
  - {set: quantise, rename: {input: self}, args: {scale: $step, zero_point: $zero}}
scenarios:
  example:
    args: {self: {data: [0.25, 0.75, 100, -100]}, scale: 0.5, zero_point: 2, quant_min: 0, quant_max: 15}
    expect: [0, 1, 6.5, -1]
  parameters_in_tensors:
    matrix: {dtype: floating}
    args: {self: {shape: [3, 23], dtype: $dtype}, scale: {data: [0.125]}, zero_point: {data: [5], dtype: int32}, quant_min: 0, quant_max: 15}
  bad_range:
    matrix: {numbers: {zero_point_outside: [16, 0, 15], reversed: [0, 15, 0]}}
    args: {self: {shape: [3]}, scale: 0.5, zero_point: "$(numbers[0])", quant_min: "$(numbers[1])", quant_max: "$(numbers[2])"}
    raises: the zero point must lie between quant_min and quant_max
  float64_beside_a_tie:
    requires: cpu
    args: {self: {data: [0.2500000001, 0.7499999999], dtype: float64}, scale: 0.5, zero_point: 0, quant_min: -128, quant_max: 127}
