format: 1
set: quantise
doc: >-
  Floats `input` that are divided by a scale, rounded, moved by a zero point and clamped. The spec
  makes its other arguments from the variables `step`, `zero`, `shape` and `to_dtype`. Each scale is
  a power of two or meets no tie, so that dividing by it and multiplying by its inverse agree.
let:
  dtypes: [half, float32]
  ranks: [0, 1, 2, 3, 4, 5]
  types:    # dtype, quant_min, quant_max
    int8: [int8, -128, 127]
    symmetric: [int8, -127, 127]
    uint8: [uint8, 0, 255]
    int4: [int8, -8, 7]
    uint4: [uint8, 0, 15]
    int16: [int16, -32768, 32767]
    uint16: [uint16, 0, 65535]
    int32: [int32, -1048576, 1048575]
use:
  - set: crossed
    let: {dtypes: $dtypes, ranks: $ranks, sizes: [zero_dim, ones, inner_ones, square, ragged, tiled, wide_rows, many_rows]}
    rename: {self: input}
    matrix: {to_dtype: [int8, uint8], step: [0.03125], zero: [3]}
    args: {quant_min: $(lowest(to_dtype)), quant_max: $(highest(to_dtype))}
scenarios:
  ties:
    doc: Halves go to the even neighbour. An odd zero point shows whether it is added before or after.
    matrix: {dtype: $dtypes, to_dtype: [int8, uint8], zero: [0, 5, 64]}
    let: {shape: [2, 36], step: 0.25}
    args:
      input: {data: "$([(n + 0.5) * step for n in range(-18, 18)])", shape: $shape, dtype: $dtype}
      quant_min: $(lowest(to_dtype))
      quant_max: $(highest(to_dtype))
  beside_the_ties:
    doc: Adding a half and rounding down takes the float just below 0.5 to 1.
    let: {shape: [2, 36], step: 1, zero: 0, to_dtype: int8}
    args:
      input: {data: "$([next_up(x, 'float32', steps) for x in [-2.5, -0.5, 0.5, 1.5] for steps in [-1, 1]])", shape: $shape}
      quant_min: -128
      quant_max: 127
  saturation:
    doc: Both ends of the range clamp, wherever the zero point lies. Nothing wraps round.
    matrix: {type: $types, zero_at: [low, middle, high]}
    let:
      to_dtype: $(type[0])
      zero: "$({'low': type[1], 'middle': (type[1] + type[2] + 1) // 2 + 1, 'high': type[2]}[zero_at])"
      shape: [2, 36]
      step: 0.5
    args:
      input: {data: "$([(end - zero + n) * step for end in [type[1], zero, type[2]] for n in [-300, -1, 0, 1, 300]])", shape: $shape}
      quant_min: $(type[1])
      quant_max: $(type[2])
  far_out_of_range:
    doc: A kernel that converts to an integer before it clamps overflows.
    matrix: {to_dtype: [int8, uint8], reach: [70000, 3e9, 1e19, 3e38, inf]}
    let: {shape: [2, 36], step: 0.5, zero: 3}
    args:
      input: {data: [$reach, $(-reach), 1], shape: $shape}
      quant_min: $(lowest(to_dtype))
      quant_max: $(highest(to_dtype))
  scales_of_real_models:
    doc: A scale that is held in a half type, or a quotient that is, lands on another integer.
    matrix: {dtype: $dtypes, step: [0.00392156862745098, 0.0186, 1.3e-5, 37.7]}
    where: step > 1e-3 or dtype == 'float32'
    let: {shape: [2, 36], zero: 3, to_dtype: int8}
    args:
      input: {data: "$([(7 * n + (0.45 if n % 2 else -0.45) * (dtype == 'float32')) * step for n in range(-18, 18)])", shape: $shape, dtype: $dtype}
      quant_min: -128
      quant_max: 127
  no_elements:
    let: {shape: [0, 4], step: 0.5, zero: 0, to_dtype: int8}
    args: {input: {shape: $shape}, quant_min: -128, quant_max: 127}
  subnormal_elements:
    doc: With the smallest normal scale, a subnormal rounds to one step.
    let: {shape: [2, 36], zero: 0, to_dtype: int8, step: "$(tiny('float32'))"}
    args: {input: {data: [1e-38, -1e-38, 1e-39], shape: $shape}, quant_min: -128, quant_max: 127}
  negative_zero_points:
    doc: A kernel may hold them unsigned, or add them in a half type.
    sample: 6
    matrix: {dtype: $dtypes, zero: [-128, -7], step: [1, 0.015625]}
    let: {shape: [2, 36], to_dtype: int8}
    args: {input: {shape: $shape, dtype: $dtype}, quant_min: -128, quant_max: 127}
