format: 1
op: grid_sampler_2d_backward
signature:
  - grid_sampler_2d_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor, Tensor)
doc: The gradients of grid_sampler_2d for the input and for the grid.
tolerance: {ulps: 128, scale: largest, reason: "A position is rounded at the size of the image, and the error goes into the weights."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "A position next to the edge of a pixel may land on either side."}
gradients: {of: [], reason: It is a gradient itself.}
use:
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, subnormal, offset]
      shapes: {usual: [[2, 3, 3, 5], [2, 3, 2, 2]], empty: [[0, 3, 3, 5], [0, 3, 2, 2]], long: [[9, 2, 3, 5], [9, 2, 2, 2]]}
    args:
      grad_output: "$(operands[0])"
      input: "$(operands[1])"
      grid: {shape: "$(sizes[0][:1] + [3, 5, 2])", range: [-0.45, 0.45]}
      interpolation_mode: 0
      padding_mode: 0
      align_corners: false
      output_mask: [true, true]
    unspecified: {kind: value, result: 1, where: "trial == 'infinite_element'", reason: Infinite terms cancel in some formulas and not in others.}
scenarios:
  modes:
    sample: 16
    matrix: {modes: [[0, 0], [0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]], corners: [false, true], dtype: [float32, float64], layout: [contiguous, transposed, channels_last]}
    args:
      grad_output: {shape: [2, 3, 3, 5], dtype: $dtype, layout: $layout}
      input: {shape: [2, 3, 4, 6], dtype: $dtype, layout: $layout}
      grid: {shape: [2, 3, 5, 2], dtype: $dtype, range: [-1.5, 1.5]}
      interpolation_mode: $(modes[0])
      padding_mode: $(modes[1])
      align_corners: $corners
      output_mask: [true, true]
  batches_differ:
    args:
      grad_output: {shape: [3, 3, 2, 2]}
      input: {shape: [2, 3, 2, 2]}
      grid: {shape: [3, 2, 2, 2]}
      interpolation_mode: 0
      padding_mode: 0
      align_corners: false
      output_mask: [true, true]
    raises: each image needs a grid
  every_mode:
    doc: A position that the border holds has no gradient, and that of a reflected one changes its sign.
    matrix: {interpolation: {bilinear: 0, nearest: 1, bicubic: 2}, padding: {zeros: 0, border: 1, reflection: 2}, corners: [false, true]}
    args:
      grad_output: {shape: [1, 2, 4, 5]}
      input: {shape: [1, 2, 4, 5]}
      grid: {shape: [1, 4, 5, 2], range: [-1.75, 1.75]}
      interpolation_mode: $interpolation
      padding_mode: $padding
      align_corners: $corners
      output_mask: [true, true]
