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
    doc: A scalar that is passed as a C float loses digits, or its whole value.
    matrix: {dtype: float64, scalar: [0.1, 16777217, 1e-60, 1e60]}
    args:
      self: {data: "$([0.3, 1, -2.7, scalar, next_up(scalar, dtype), next_down(scalar, dtype)])", dtype: $dtype}
      other: $scalar
