format: 1
set: recurrent_cell
doc: One step of a recurrent layer without gates.
use:
  - set: brief_operands
    let:
      trials: [nan_element, stepped, offset]
      shapes: {usual: [[5, 7], [5, 3], [3, 7], [3, 3]], empty: [[0, 7], [0, 3], [3, 7], [3, 3]], long: [[89, 7], [89, 3], [3, 7], [3, 3]]}
      domain: [-1, 1]
    args: {input: "$(operands[0])", hx: "$(operands[1])", w_ih: "$(operands[2])", w_hh: "$(operands[3])"}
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
  features_differ:
    args: {input: {shape: [2, 5]}, hx: {shape: [2, 3]}, w_ih: {shape: [3, 7]}, w_hh: {shape: [3, 3]}}
    raises: w_ih must fit the features of the input
