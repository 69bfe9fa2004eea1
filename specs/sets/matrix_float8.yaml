format: 1
set: matrix_float8
doc: >-
  A product of the float8 matrices `self` and `mat2`. The spec makes its scales from the variables
  `left_scale` and `right_scale`. `mat2` is column-major, as torch's GPU kernels need.
scenarios:
  scales:
    pairwise: true
    matrix:
      dtype: float8
      sizes: [[16, 16, 16], [1, 32, 48], [35, 64, 16], [3, 1040, 32]]
      by_rows: [false, true]
      out_dtype: [half, float32]
      biased: [false, true]
    let:
      left_scale: "$({'shape': [sizes[0], 1] if by_rows else [], 'range': [0.01, 0.5]})"
      right_scale: "$({'shape': [1, sizes[2]] if by_rows else [], 'range': [0.01, 0.5]})"
    args:
      self: {shape: "$(sizes[:2])", dtype: $dtype}
      mat2: {shape: "$(sizes[1:])", dtype: float8_e4m3fn, layout: transposed}
      bias: "$({'shape': sizes[2:], 'dtype': out_dtype} if biased else null)"
      out_dtype: $out_dtype
  every_number:
    doc: Each value of the dtype is decoded, subnormals included, by a product with the identity.
    matrix: {dtype: float8, reach: [subnormal, largest]}
    let: {by_rows: false, left_scale: {data: 1}, right_scale: {data: 1}}
    args:
      self: {shape: [16, 16], dtype: $dtype, values: spaced, range: "$([x * (2 * tiny(dtype) if reach == 'subnormal' else highest(dtype)) for x in [-1, 1]])"}
      mat2: {data: $(eye(16)), dtype: float8_e4m3fn, layout: transposed}
      bias: null
      out_dtype: float32
    tolerance: []
  large_sums:
    doc: The sum overflows float16 before it is scaled.
    matrix: {out_dtype: half}
    let: {by_rows: false, left_scale: {data: 0.001}, right_scale: {data: 0.002}}
    args:
      self: {data: 448, shape: [16, 64], dtype: float8_e4m3fn}
      mat2: {data: -448, shape: [64, 16], dtype: float8_e4m3fn, layout: transposed}
      bias: null
      out_dtype: $out_dtype
  nan_stays_in_its_row:
    let: {by_rows: false, left_scale: {data: 0.5}, right_scale: {data: 2}}
    args:
      self: {shape: [16, 16], dtype: float8_e4m3fn, set: {17: nan}}
      mat2: {shape: [16, 16], dtype: float8_e4m3fn, layout: transposed}
      bias: null
      out_dtype: float32
  row_major_on_a_cpu:
    requires: cpu
    matrix: {layout: [contiguous, transposed]}
    let: {by_rows: false, left_scale: {data: 0.5}, right_scale: {data: 0.25}}
    args:
      self: {shape: [5, 7], dtype: float8_e4m3fn, layout: $layout}
      mat2: {shape: [7, 3], dtype: float8_e4m3fn}
      bias: null
      out_dtype: float32
  sizes_do_not_fit:
    let: {by_rows: false, left_scale: {data: 1}, right_scale: {data: 1}}
    args: {self: {shape: [16, 16], dtype: float8_e4m3fn}, mat2: {shape: [32, 16], dtype: float8_e4m3fn, layout: transposed}, bias: null, out_dtype: float32}
    raises: self must have as many columns as mat2 has rows
  scale_at_the_ends:
    matrix: {scale: [nan, inf, 1e-38]}
    let: {by_rows: false, left_scale: {data: $scale}, right_scale: {data: 1}}
    args:
      self: {data: 0.03125, shape: [16, 16], dtype: float8_e4m3fn}
      mat2: {data: 1, shape: [16, 16], dtype: float8_e4m3fn, layout: transposed}
      bias: null
      out_dtype: float32
  rows_of_a_larger_tensor:
    let: {by_rows: false, left_scale: {data: 0.5}, right_scale: {data: 1}}
    args:
      self: {shape: [3, 16], dtype: float8_e4m3fn, offset: 32}
      mat2: {shape: [16, 16], dtype: float8_e4m3fn, layout: transposed}
      bias: null
      out_dtype: float32
  rows_that_fill_no_vector:
    requires: cpu
    matrix: {rows: [0, 7]}
    let: {by_rows: false, left_scale: {data: 0.5}, right_scale: {data: 0.25}}
    args:
      self: {shape: [$rows, 16], dtype: float8_e4m3fn}
      mat2: {shape: [16, 3], dtype: float8_e4m3fn, layout: transposed}
      bias: null
      out_dtype: float32
