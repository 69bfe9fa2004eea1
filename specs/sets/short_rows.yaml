format: 1
set: short_rows
doc: >-
  Millions of rows of three elements, for an operator that works along the last dim. A kernel that
  gives each row a block, or some threads, runs out of them. The operator adds its other arguments.
scenarios:
  rows_past_2_20:
    sample: 1
    matrix: {dtype: [float32]}
    let: {shape: [1048583, 3]}
    args: &rows {self: {shape: $shape, values: small, period: 251}}
  rows_past_2_23:
    large: true
    let: {dtype: float32, shape: [8388617, 3]}
    args: *rows
