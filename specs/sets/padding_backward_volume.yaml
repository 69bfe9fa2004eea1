format: 1
set: padding_backward_volume
doc: As `padding_backward`, over three dims.
use:
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, subnormal, float32, float64]
      shapes: {usual: [[2, 2, 4, 5], [2, 2, 3, 4]], empty: [[0, 2, 2, 4, 5], [0, 2, 2, 3, 4]], long: [[11, 2, 4, 5], [11, 2, 3, 4]]}
    args: {grad_output: "$(operands[0])", self: "$(operands[1])", padding: [1, 0, 0, 1, 0, 0]}
scenarios:
  amounts:
    sample: 16
    matrix:
      dtype: floating
      amounts: {even: [1, 1, 1, 1, 1, 1], uneven: [1, 4, 3, 0, 0, 2], cropped: [-1, 2, 1, -1, 2, -1]}
      batch: [[], [2]]
      layout: [contiguous, transposed, stepped, expanded]
    args:
      self: {shape: "$(batch + [2, 3, 4, 5])", dtype: $dtype}
      padding: $amounts
      grad_output:
        shape: $(batch + [2] + [5 - d + amounts[2 * d] + amounts[2 * d + 1] for d in [2, 1, 0]])
        dtype: $dtype
        layout: $layout
        values: small
  gradient_does_not_fit:
    args: {grad_output: {shape: [1, 6, 6, 6]}, self: {shape: [1, 3, 3, 3]}, padding: [1, 1, 1, 1, 1, 1]}
    raises: grad_output must have the shape of the padded input
  one_volume:
    matrix: {leading: [[1], [1, 1], [1, 2]]}
    args: {self: {shape: "$(leading + [3, 4, 5])"}, padding: [1, 4, 3, 0, 0, 2], grad_output: {shape: "$(leading + [5, 7, 10])", values: small}}
