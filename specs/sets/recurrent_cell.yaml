format: 1
set: recurrent_cell
doc: One step of a recurrent layer without gates.
scenarios:
  steps:
    sample: 8
    matrix: {dtype: [float32, float64], batch: [1, 5], biased: [false, true], layout: [contiguous, transposed]}
    args:
      input: {shape: [$batch, 7], dtype: $dtype, layout: $layout, range: [-1, 1]}
      hx: {shape: [$batch, 3], dtype: $dtype, range: [-1, 1]}
      w_ih: {shape: [3, 7], dtype: $dtype, range: [-1, 1]}
      w_hh: {shape: [3, 3], dtype: $dtype, layout: $layout, range: [-1, 1]}
      b_ih: &bias "$({'shape': [3], 'dtype': dtype} if biased else null)"
      b_hh: *bias
