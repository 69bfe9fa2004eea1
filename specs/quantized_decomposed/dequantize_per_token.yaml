format: 1
op: quantized_decomposed::dequantize_per_token
signature:
  - quantized_decomposed::dequantize_per_token(Tensor input, Tensor scales, Tensor zero_points, int quant_min, int quant_max, ScalarType dtype, ScalarType output_dtype) -> Tensor
doc: As dequantize_per_tensor, with a scale and a zero point for each row.
tolerance: {ulps: 2, reason: "The scale, and an int32, may each be rounded to float32 before the product."}
unspecified:
  - {kind: stride, reason: It follows from the steps of torch's definition.}
gradients: {of: [], reason: torch defines none.}
search: {vary: [layouts], reason: The other arguments must fit the input.}
use:
  - set: dequantise
    let: {ranks: [2, 3, 4, 5]}
    args:
      scales: {shape: "$(shape[:-1] + [1])", dtype: float64, range: [$step, $(2 * step)]}
      zero_points: {data: $zero, shape: $(shape(scales)), dtype: int64}
      output_dtype: float32
scenarios:
  each_token_has_its_own:
    matrix: {shape: [[4, 4], [2, 3, 35]], scale_dtype: [float32, float64], out_dtype: [half, float32]}
    args:
      input: {shape: $shape, dtype: int8, values: wide}
      scales: {shape: "$(shape[:-1] + [1])", dtype: $scale_dtype, range: [0.001, 0.02]}
      zero_points: {shape: $(shape(scales)), dtype: int64}
      quant_min: -128
      quant_max: 127
      dtype: int8
      output_dtype: $out_dtype
  too_few_scales:
    args: {input: {shape: [3, 4], dtype: int8}, scales: {shape: [2, 1], dtype: float64}, zero_points: {shape: [2, 1], dtype: int64}, quant_min: -128, quant_max: 127, dtype: int8, output_dtype: float32}
    raises: each token needs a scale
  scales_at_the_ends:
    doc: A scale that went wrong upstream must show in the result.
    args:
      input: {data: 3, shape: [4, 2], dtype: int8}
      scales: {data: [[nan], [inf], [1e-38], [-0.0]], dtype: float64}
      zero_points: {data: 0, shape: [4, 1], dtype: int64}
      quant_min: -128
      quant_max: 127
      dtype: int8
      output_dtype: float32
  one_token_with_a_subnormal_scale:
    args: {input: {data: [0, 3], dtype: int8}, scales: {data: 1e-38}, zero_points: {data: 0, dtype: int64}, quant_min: -128, quant_max: 127, dtype: int8, output_dtype: float32}
