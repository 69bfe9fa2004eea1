format: 1
op: quantized_decomposed::quantize_per_tensor
signature:
  - quantized_decomposed::quantize_per_tensor(Tensor input, float scale, int zero_point, int quant_min, int quant_max, ScalarType dtype) -> Tensor
  - quantized_decomposed::quantize_per_tensor.tensor(Tensor input, Tensor scale, Tensor zero_point, int quant_min, int quant_max, ScalarType dtype) -> Tensor
  - quantized_decomposed::quantize_per_tensor.tensor2(Tensor input, Tensor scale, Tensor zero_point, Tensor quant_min, Tensor quant_max, ScalarType dtype) -> Tensor
doc: "`clamp(round(input / scale) + zero_point, quant_min, quant_max)` as `dtype`. Halves round to even."
unspecified:
  - {kind: stride, reason: It follows from the steps of torch's definition.}
gradients: {of: [], reason: The result is an integer.}
search: {vary: [ranks, sizes, layouts], reason: "Near a tie, dividing by the scale and multiplying by its inverse differ."}
use:
  - {set: quantise, args: {scale: $step, zero_point: $zero, dtype: $to_dtype}}
scenarios:
  example:
    args: {input: {data: [0.25, 0.75, -0.25, 1.25, 100, -100]}, scale: 0.5, zero_point: 1, quant_min: -128, quant_max: 127, dtype: int8}
    expect: {data: [1, 3, 1, 3, 127, -128], dtype: int8}
  parameters_in_tensors:
    matrix: {to_dtype: [int8, uint8], scale_dtype: [float32, float64], limits: [numbers, tensors]}
    args:
      input: {shape: [3, 23]}
      scale: {data: [0.015625], dtype: $scale_dtype}
      zero_point: {data: [5], dtype: int64}
      quant_min: "$(1 if limits == 'numbers' else {'data': 1, 'dtype': 'int64'})"
      quant_max: "$(100 if limits == 'numbers' else {'data': 100, 'dtype': 'int64'})"
      dtype: $to_dtype
  to_float8:
    doc: The quotient is rounded to a whole number first, and then to the dtype.
    matrix: {to: {float8_e4m3fn: [float8_e4m3fn, 448], float8_e5m2: [float8_e5m2, 57344]}}
    args: {input: {shape: [67], range: [-300, 300]}, scale: 0.5, zero_point: 0, quant_min: "$(-to[1])", quant_max: "$(to[1])", dtype: "$(to[0])"}
  range_does_not_fit_the_dtype:
    matrix: {limits: [[-129, 127], [0, 255]]}
    args: {input: {shape: [3]}, scale: 0.5, zero_point: 0, quant_min: "$(limits[0])", quant_max: "$(limits[1])", dtype: int8}
    raises: the dtype must hold quant_min and quant_max
  integer_input:
    args: {input: {shape: [3], dtype: int32}, scale: 0.5, zero_point: 0, quant_min: -128, quant_max: 127, dtype: int8}
    raises: the input must be floating
  narrow_ranges_in_bulk:
    doc: A vector kernel saturates at the dtype's limits, and may clamp only its tail to the given ones.
    matrix: {to: {symmetric: [int8, -127, 127], int4: [int8, -8, 7], uint4: [uint8, 0, 15], reduced: [uint8, 0, 127], int12: [int16, -2048, 2047]}}
    args: {input: {shape: [1031], range: ["$(-to[2])", "$(to[2])"]}, scale: 0.5, zero_point: 2, quant_min: "$(to[1])", quant_max: "$(to[2])", dtype: "$(to[0])"}
