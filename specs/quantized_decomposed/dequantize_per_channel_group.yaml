format: 1
op: quantized_decomposed::dequantize_per_channel_group
signature:
  - quantized_decomposed::dequantize_per_channel_group(Tensor input, Tensor scales, Tensor? zero_points, int quant_min, int quant_max, ScalarType dtype, int group_size, ScalarType output_dtype) -> Tensor
doc: As dequantize_per_token for a matrix, with a scale and a zero point for each `group_size` elements of a row.
tolerance: {ulps: 2, reason: "The scale, and an int32, may each be rounded to float32 before the product."}
unspecified:
  - {kind: stride, reason: It follows from the steps of torch's definition.}
gradients: {of: [], reason: torch defines none.}
search: {vary: [layouts], reason: The other arguments must fit the input.}
use:
  - set: dequantise
    let: {ranks: [2]}
    where: shape[1] > 1
    args:
      scales: {shape: "$([shape[0], 1])", range: [$step, $(2 * step)]}
      zero_points: {data: $zero, shape: $(shape(scales)), dtype: int64}
      group_size: $(shape[1])
      output_dtype: float32
scenarios:
  groups:
    matrix: {group: [2, 32, 128], count: [1, 3], symmetric: [false, true], out_dtype: [half, float32]}
    args:
      input: {shape: [3, $(group * count)], dtype: int8, range: [-8, 7]}
      scales: {shape: [3, $count], range: [0.001, 0.02]}
      zero_points: "$(null if symmetric else {'shape': [3, count], 'dtype': 'int8', 'values': 'small'})"
      quant_min: -8
      quant_max: 7
      dtype: int8
      group_size: $group
      output_dtype: $out_dtype
  groups_do_not_fit:
    args: {input: {shape: [2, 6], dtype: int8}, scales: {data: 0.5, shape: [2, 2]}, zero_points: null, quant_min: -8, quant_max: 7, dtype: int8, group_size: 4, output_dtype: float32}
    raises: the group size must divide a row
  scales_at_the_ends:
    doc: A scale that went wrong upstream must show in the result.
    args: {input: {data: 3, shape: [4, 2], dtype: int8}, scales: {data: [[nan], [inf], [1e-38], [-0.0]]}, zero_points: null, quant_min: -8, quant_max: 7, dtype: int8, group_size: 2, output_dtype: float32}
  infinite_scale_of_a_zero:
    args: {input: {data: [[0, 1]], dtype: int8}, scales: {data: [[inf]]}, zero_points: null, quant_min: -8, quant_max: 7, dtype: int8, group_size: 2, output_dtype: float32}
  other_group_sizes:
    doc: A group may be shorter than a vector, or longer than a block.
    matrix: {group: [8, 16, 64, 256]}
    args: {input: {shape: [3, $(group * 2)], dtype: int8, range: [-8, 7]}, scales: {shape: [3, 2], range: [0.001, 0.02]}, zero_points: {shape: [3, 2], dtype: int8, values: small}, quant_min: -8, quant_max: 7, dtype: int8, group_size: $group, output_dtype: float32}
