format: 1
op: quantized_decomposed::quantize_per_channel
signature:
  - quantized_decomposed::quantize_per_channel(Tensor input, Tensor scales, Tensor zero_points, int axis, int quant_min, int quant_max, ScalarType dtype) -> Tensor
doc: As quantize_per_tensor, with a scale and a zero point for each position along `axis`.
unspecified:
  - {kind: stride, reason: It follows from the steps of torch's definition.}
gradients: {of: [], reason: The result is an integer.}
search: {vary: [layouts], reason: "Near a tie, dividing by the scale and multiplying by its inverse differ."}
use:
  - set: quantise
    let: {ranks: [1, 2, 3, 4, 5]}
    args:
      scales: {data: $step, shape: "$(shape[-1:])", dtype: float64}
      zero_points: {data: $zero, shape: "$(shape[-1:])", dtype: int64}
      axis: $(len(shape) - 1)
      dtype: $to_dtype
  - {set: quantised_channels, args: {dtype: int8}}
scenarios:
  example:
    doc: Scales in float64 are what ExecuTorch takes.
    matrix: {axis: [0, -2]}
    args:
      input: {data: [[1, 3], [1, 3]]}
      scales: {data: [2, 0.5], dtype: float64}
      zero_points: {data: [1, -1], dtype: int64}
      axis: $axis
      quant_min: -128
      quant_max: 127
      dtype: int8
    expect: [[1, 3], [1, 5]]
  scales_in_double:
    matrix: {axis: [0, 1, 2, 3], layout: [contiguous, channels_last]}
    args:
      input: {shape: [3, 3, 3, 3], layout: $layout}
      scales: {data: [0.5, 0.125, 0.03125], dtype: float64}
      zero_points: {data: [1, -7, 30], dtype: int64}
      axis: $axis
      quant_min: -128
      quant_max: 127
      dtype: int8
  every_axis_unsigned:
    doc: Zero points above 127 do not fit int8, and kernels may know only some axes of each rank.
    matrix: {rank: [2, 3, 4, 5], axis: [0, 1, 2, 3, 4]}
    where: axis < rank
    args: {input: {shape: "$([3] * rank)"}, scales: {data: [0.5, 0.125, 0.03125]}, zero_points: {data: [0, 128, 200], dtype: int64}, axis: $axis, quant_min: 0, quant_max: 255, dtype: uint8}
