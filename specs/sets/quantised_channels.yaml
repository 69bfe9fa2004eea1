format: 1
set: quantised_channels
doc: Each channel along `axis` has a scale and a zero point of its own.
let: {element: float32, zero_dtype: int64}
scenarios:
  every_axis:
    doc: In the cubic shape, a kernel that takes the wrong axis still finds enough scales.
    matrix: {shape: [[3, 3, 3], [2, 5, 4, 3], [35, 19]], axis: [0, 1, 2, 3], layout: [contiguous, channels_last]}
    where: axis < len(shape)
    args:
      input: {shape: $shape, dtype: $element, layout: $layout}
      scales: {data: "$([2.0 ** -(n % 7) for n in range(shape[axis])])"}
      zero_points: {data: "$([n * 11 % 23 - 9 for n in range(shape[axis])])", dtype: $zero_dtype}
      axis: $axis
      quant_min: -128
      quant_max: 127
  strided_parameters:
    matrix: {layout: [stepped, offset]}
    args:
      input: {shape: [2, 3, 4], dtype: $element}
      scales: {data: [0.5, 0.125, 0.03125], layout: $layout}
      zero_points: {data: [1, -7, 30], dtype: $zero_dtype, layout: $layout}
      axis: 1
      quant_min: -128
      quant_max: 127
  too_few_scales:
    args:
      input: {shape: [2, 3], dtype: $element}
      scales: {data: [0.5, 0.25]}
      zero_points: {data: [0, 0], dtype: $zero_dtype}
      axis: 1
      quant_min: -128
      quant_max: 127
    raises: each channel needs a scale
  narrow_zero_points:
    doc: A kernel may read them as the one dtype that its exporter writes.
    matrix: {points_dtype: [int8, int32]}
    where: zero_dtype == 'int64'
    args:
      input: {shape: [2, 3, 4], dtype: $element}
      scales: {data: [0.5, 0.125, 0.03125]}
      zero_points: {data: [1, -7, 30], dtype: $points_dtype}
      axis: 1
      quant_min: -128
      quant_max: 127
  negative_axis:
    doc: fake_quantize, whose zero points are int32, refuses it.
    matrix: {axis: [-1, -2]}
    where: zero_dtype == 'int64'
    args:
      input: {shape: [3, 3, 3], dtype: $element}
      scales: {data: [0.5, 0.125, 0.03125], dtype: float64}
      zero_points: {data: [1, -7, 30], dtype: int64}
      axis: $axis
      quant_min: -128
      quant_max: 127
  every_axis_in_half_types:
    doc: Their kernel is written apart, and may know the last axis alone.
    matrix: {input_dtype: half, axis: [0, 1, 2]}
    where: element == 'float32'
    args:
      input: {shape: [3, 3, 3], dtype: $input_dtype}
      scales: {data: [0.5, 0.125, 0.03125]}
      zero_points: {data: [1, -7, 30], dtype: $zero_dtype}
      axis: $axis
      quant_min: -128
      quant_max: 127
