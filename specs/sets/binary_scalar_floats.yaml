format: 1
set: binary_scalar_floats
doc: Special and inexact floats, where `other` is a Python number.
scenarios:
  scalar_special_values:
    matrix:
      dtype: floating
      values: [nans, infinities, zeros, tiny, huge, precision, units]
      scalar: [nan, inf, -inf, 0.0, -0.0, 2, -1.5]
    where: dtype == 'float32' or values == 'units' or scalar == 2
    args:
      self: {data: "$(special(dtype, values))", dtype: $dtype, shape: [39]}
      other: $scalar
  scalar_keeps_its_precision:
    doc: A scalar that is passed in a narrower type loses digits, or its whole value.
    matrix: {dtype: [float32, float64], near: [0.1, -1.3, 16777217, 1e-60, 1e60]}
    where: tiny(dtype) < abs(near) < highest(dtype)
    let: {neighbours: "$([next_up(near, dtype, steps) for steps in [-1, 0, 1]])"}
    args:
      self: {data: "$([0.3, 1, -2.7] + neighbours)", dtype: $dtype}
      other: $(neighbours[1])
