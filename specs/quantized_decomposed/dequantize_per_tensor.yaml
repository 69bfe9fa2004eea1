format: 1
op: quantized_decomposed::dequantize_per_tensor
signature:
  - quantized_decomposed::dequantize_per_tensor(Tensor input, float scale, int zero_point, int quant_min, int quant_max, ScalarType dtype, *, ScalarType? out_dtype=None) -> Tensor
  - quantized_decomposed::dequantize_per_tensor.tensor(Tensor input, Tensor scale, Tensor zero_point, int quant_min, int quant_max, ScalarType dtype, *, ScalarType? out_dtype=None) -> Tensor
  - quantized_decomposed::dequantize_per_tensor.tensor2(Tensor input, Tensor scale, Tensor zero_point, Tensor quant_min, Tensor quant_max, ScalarType dtype, *, ScalarType? out_dtype=None) -> Tensor
doc: "`(input - zero_point) * scale`, in float32 unless `out_dtype` is given."
tolerance: {ulps: 2, reason: "The scale, and an int32, may each be rounded to float32 before the product."}
unspecified:
  - {kind: stride, reason: It follows from the steps of torch's definition.}
gradients: {of: [], reason: torch defines none.}
search: {vary: [ranks, sizes, layouts], reason: The other arguments must fit the input's dtype.}
use:
  - {set: dequantise, args: {scale: $step, zero_point: $zero}}
scenarios:
  example:
    args: {input: {data: [-128, 0, 127], dtype: int8}, scale: 0.5, zero_point: 127, quant_min: -128, quant_max: 127, dtype: int8}
    expect: {data: [-127.5, -63.5, 0], dtype: float32}
  result_dtypes:
    matrix: {out_dtype: floating}
    args: {input: {shape: [67], dtype: int8, values: wide}, scale: 0.0186, zero_point: 3, quant_min: -128, quant_max: 127, dtype: int8, out_dtype: $out_dtype}
    tolerance: {ulps: {default: 2, float64: 1073741824}, reason: The scale may be rounded to float32 first.}
  parameters_in_tensors:
    matrix: {dtype: [int8, uint8], scale_dtype: [float32, float64], limits: [numbers, tensors]}
    args:
      input: {shape: [3, 23], dtype: $dtype, range: [1, 100]}
      scale: {data: [0.0186], dtype: $scale_dtype}
      zero_point: {data: [5], dtype: int64}
      quant_min: "$(1 if limits == 'numbers' else {'data': 1, 'dtype': 'int64'})"
      quant_max: "$(100 if limits == 'numbers' else {'data': 100, 'dtype': 'int64'})"
      dtype: $dtype
  from_float8:
    matrix: {dtype: float8}
    args: {input: {shape: [67], dtype: $dtype, range: [-400, 400]}, scale: 0.0186, zero_point: 0, quant_min: -448, quant_max: 448, dtype: $dtype}
  dtype_differs:
    args: {input: {shape: [3], dtype: uint8}, scale: 0.5, zero_point: 0, quant_min: -128, quant_max: 127, dtype: int8}
    raises: dtype must be that of the input
  scale_at_the_ends:
    matrix: {scale: [nan, inf, 1e-38, -0.0]}
    args: {input: {data: [0, 3], dtype: int8}, scale: {data: [$scale]}, zero_point: {data: [0], dtype: int64}, quant_min: -128, quant_max: 127, dtype: int8}
  sixteen_unsigned_bits:
    args: {input: {data: [0, 32767, 32768, 65535], dtype: uint16}, scale: 0.25, zero_point: 40000, quant_min: 0, quant_max: 65535, dtype: uint16}
  narrow_ranges:
    doc: A port that infers the bits from the range must still read one element from each byte.
    matrix: {to: {symmetric: [int8, -127, 127], int4: [int8, -8, 7], uint4: [uint8, 0, 15]}}
    args: {input: {shape: [1031], dtype: "$(to[0])", range: "$(to[1:])"}, scale: 0.5, zero_point: 2, quant_min: "$(to[1])", quant_max: "$(to[2])", dtype: "$(to[0])"}
