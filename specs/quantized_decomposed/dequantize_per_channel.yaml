format: 1
op: quantized_decomposed::dequantize_per_channel
signature:
  - quantized_decomposed::dequantize_per_channel(Tensor input, Tensor scales, Tensor? zero_points, int axis, int quant_min, int quant_max, ScalarType dtype, *, ScalarType? out_dtype=None) -> Tensor
doc: As dequantize_per_tensor, with a scale and a zero point for each position along `axis`.
tolerance: {ulps: 2, reason: "The scale, and an int32, may each be rounded to float32 before the product."}
unspecified:
  - {kind: stride, reason: It follows from the steps of torch's definition.}
gradients: {of: [], reason: torch defines none.}
search: {vary: [layouts], reason: The other arguments must fit the input.}
use:
  - set: dequantise
    let: {ranks: [1, 2, 3, 4, 5]}
    args:
      scales: {shape: "$(shape[:1])", range: [$step, $(2 * step)]}
      zero_points: {data: $zero, shape: "$(shape[:1])", dtype: int64}
      axis: 0
  - {set: quantised_channels, let: {element: int8}, args: {dtype: int8}}
scenarios:
  symmetric_weights:
    doc: No zero points means that all are zero.
    matrix: {scale_dtype: [float32, float64], out_dtype: [half, float32], axis: [0, -1]}
    args:
      input: {shape: [19, 19], dtype: int8, values: wide}
      scales: {shape: [19], dtype: $scale_dtype, range: [0.001, 0.02]}
      zero_points: null
      axis: $axis
      quant_min: -128
      quant_max: 127
      dtype: int8
      out_dtype: $out_dtype
  scales_at_the_ends:
    doc: A scale that went wrong upstream must show in the result.
    args: {input: {data: 3, shape: [4, 2], dtype: int8}, scales: {data: [nan, inf, 1e-38, -0.0]}, zero_points: null, axis: 0, quant_min: -128, quant_max: 127, dtype: int8}
  infinite_scale_of_a_zero:
    args: {input: {data: [[0, 1]], dtype: int8}, scales: {data: [inf]}, zero_points: null, axis: 0, quant_min: -128, quant_max: 127, dtype: int8}
  every_axis_unsigned:
    doc: Zero points above 127 do not fit int8, and kernels may know only some axes of each rank.
    matrix: {rank: [2, 3, 4, 5], axis: [0, 1, 2, 3, 4]}
    where: axis < rank
    args: {input: {shape: "$([3] * rank)", dtype: uint8, values: wide}, scales: {data: [0.5, 0.125, 0.03125]}, zero_points: {data: [0, 128, 200], dtype: int64}, axis: $axis, quant_min: 0, quant_max: 255, dtype: uint8}
