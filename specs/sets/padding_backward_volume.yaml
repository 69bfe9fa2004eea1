format: 1
set: padding_backward_volume
doc: As `padding_backward`, over three dims.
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
