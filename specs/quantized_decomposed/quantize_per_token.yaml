format: 1
op: quantized_decomposed::quantize_per_token
signature:
  - quantized_decomposed::quantize_per_token(Tensor input, Tensor scales, Tensor zero_points, int quant_min, int quant_max, ScalarType dtype) -> Tensor
doc: >-
  As quantize_per_tensor, with a scale and a zero point for each row. The zero point is added before
  the rounding, so an odd one sends ties the other way.
unspecified:
  - {kind: stride, reason: It follows from the steps of torch's definition.}
gradients: {of: [], reason: The result is an integer.}
search: {vary: [layouts], reason: "Near a tie, dividing by the scale and multiplying by its inverse differ."}
use:
  - set: quantise
    let: {ranks: [2, 3, 4, 5]}
    skip: {beside_the_ties: the sum with the zero point may be rounded first}
    args:
      scales: {data: $step, shape: "$(shape[:-1] + [1])", dtype: float64}
      zero_points: {data: $zero, shape: $(shape(scales)), dtype: int64}
      dtype: $to_dtype
scenarios:
  each_token_has_its_own:
    matrix: {shape: [[4, 4], [2, 3, 35]], scale_dtype: [float32, float64]}
    args:
      input: {shape: $shape}
      scales: {data: [0.5, 0.125, 0.03125, 0.25], shape: "$(shape[:-1] + [1])", dtype: $scale_dtype}
      zero_points: {shape: $(shape(scales)), dtype: int64}
      quant_min: -128
      quant_max: 127
      dtype: int8
  too_few_scales:
    args: {input: {shape: [3, 4]}, scales: {data: [[0.5]], dtype: float64}, zero_points: {data: [[0]], dtype: int64}, quant_min: -128, quant_max: 127, dtype: int8}
    raises: each token needs a scale
  one_token_or_many_dims:
    matrix: {shape: [[5], [2, 1, 3, 2, 5]]}
    let: {tokens: "$(shape[:-1] + [1] if len(shape) > 1 else [])"}
    args: {input: {shape: $shape}, scales: {data: 0.125, shape: $tokens, dtype: float64}, zero_points: {data: 3, shape: $tokens, dtype: int64}, quant_min: -128, quant_max: 127, dtype: int8}
