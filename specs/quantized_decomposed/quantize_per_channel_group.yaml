format: 1
op: quantized_decomposed::quantize_per_channel_group
signature:
  - quantized_decomposed::quantize_per_channel_group(Tensor input, Tensor scales, Tensor zero_points, int quant_min, int quant_max, ScalarType dtype, int group_size) -> Tensor
doc: As quantize_per_token for a matrix, with a scale and a zero point for each `group_size` elements of a row.
unspecified:
  - {kind: stride, reason: It follows from the steps of torch's definition.}
gradients: {of: [], reason: The result is an integer.}
search: {vary: [layouts], reason: "Near a tie, dividing by the scale and multiplying by its inverse differ."}
use:
  - set: quantise
    let: {ranks: [2]}
    where: shape[1] > 1
    skip: {beside_the_ties: the sum with the zero point may be rounded first}
    args:
      scales: {data: $step, shape: "$([shape[0], 1])", dtype: float64}
      zero_points: {data: $zero, shape: $(shape(scales)), dtype: int64}
      dtype: $to_dtype
      group_size: $(shape[1])
scenarios:
  groups:
    matrix: {group: [2, 32, 128], count: [1, 3]}
    args:
      input: {shape: [3, $(group * count)]}
      scales: {data: [0.5, 0.125, 0.25], shape: [3, $count]}
      zero_points: {shape: [3, $count], dtype: int8, values: small}
      quant_min: -8
      quant_max: 7
      dtype: int8
      group_size: $group
  groups_do_not_fit:
    args: {input: {shape: [2, 6]}, scales: {data: 0.5, shape: [2, 2]}, zero_points: {data: 0, shape: [2, 2], dtype: int8}, quant_min: -8, quant_max: 7, dtype: int8, group_size: 4}
    raises: the group size must divide a row
  other_group_sizes:
    doc: A group may be shorter than a vector, or longer than a block.
    matrix: {group: [8, 16, 64, 256]}
    args: {input: {shape: [3, $(group * 2)]}, scales: {data: [0.5, 0.125, 0.25], shape: [3, 2]}, zero_points: {shape: [3, 2], dtype: int8, values: small}, quant_min: -8, quant_max: 7, dtype: int8, group_size: $group}
