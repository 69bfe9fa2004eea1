format: 1
set: unary_rounding
doc: Rounding to a whole number. Integers come back as they are, in a new tensor.
use: [unary_same_dtype]
scenarios:
  thresholds:
    doc: Adding 0.5 first, or passing through a narrower type, moves a value across its threshold.
    matrix: {dtype: floating, kind: {whole: 0, half: 0.5}, steps: [-1, 0, 1]}
    let: {points: "$([sign * (n + kind) for n in [0, 1, 2, 3, 4, 63] for sign in [1, -1]])"}
    args:
      self: {data: "$([next_up(x, dtype, steps) for x in points])", dtype: $dtype, shape: [44]}
  beyond_integer_types:
    doc: A round trip through int32 or int64 overflows.
    matrix: {dtype: [float32, float64], power: [22, 23, 24, 31, 32, 51, 52, 53, 63, 64]}
    args:
      self:
        data: $([sign * (2.0 ** power + step) for step in [-1.5, -0.5, 0, 0.5, 1] for sign in [1, -1]])
        dtype: $dtype
  integers_are_copied:
    matrix: {dtype: int64}
    args: {self: {shape: [9], dtype: $dtype, values: wide}}
    expect: {data: $self, dtype: $dtype, view_of: nothing}
  complex_numbers:
    matrix: {dtype: complex64}
    args: {self: {shape: [3], dtype: $dtype}}
    raises: complex numbers have no order to round in
