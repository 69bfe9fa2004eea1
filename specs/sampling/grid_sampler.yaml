format: 1
op: grid_sampler
signature:
  - grid_sampler(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
doc: grid_sampler_2d or grid_sampler_3d, by the rank of the input.
tolerance: {ulps: 128, scale: largest, reason: "A position is rounded at the size of the image, and the error goes into the weights."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "A position next to the edge of a pixel may land on either side."}
use:
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, subnormal, offset]
      shapes: {usual: [[2, 3, 2, 2]], empty: [[0, 3, 2, 2]], long: [[2, 9, 2, 2]]}
    args:
      input: "$(operands[0])"
      grid: {shape: "$(sizes[0][:1] + [3, 5, 2])", range: [-0.45, 0.45]}
      interpolation_mode: 0
      padding_mode: 0
      align_corners: false
scenarios:
  modes_in_2d:
    sample: 16
    matrix: {modes: [[0, 0], [0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]], corners: [false, true], dtype: [float32, float64], layout: [contiguous, transposed, channels_last]}
    args:
      input: {shape: [2, 3, 4, 6], dtype: $dtype, layout: $layout}
      grid: {shape: [2, 3, 5, 2], dtype: $dtype, range: [-1.5, 1.5]}
      interpolation_mode: $(modes[0])
      padding_mode: $(modes[1])
      align_corners: $corners
  modes_in_3d:
    sample: 16
    matrix: {modes: [[0, 0], [0, 1], [0, 2], [1, 0], [1, 2]], corners: [false, true], dtype: [float32, float64], layout: [contiguous, transposed, channels_last]}
    args:
      input: {shape: [2, 3, 3, 4, 6], dtype: $dtype, layout: $layout}
      grid: {shape: [2, 2, 3, 5, 3], dtype: $dtype, range: [-1.5, 1.5]}
      interpolation_mode: $(modes[0])
      padding_mode: $(modes[1])
      align_corners: $corners
  batches_differ:
    args:
      input: {shape: [2, 3, 4, 4]}
      grid: {shape: [3, 2, 2, 2]}
      interpolation_mode: 0
      padding_mode: 0
      align_corners: false
    raises: each image needs a grid
  every_mode:
    doc: Ports have a kernel for each pair of modes, and may take a grid of the image's own size for the identity.
    matrix: {dims: [2, 3], interpolation: {bilinear: 0, nearest: 1, bicubic: 2}, padding: {zeros: 0, border: 1, reflection: 2}, corners: [false, true]}
    where: dims == 2 or interpolation < 2
    args:
      input: {shape: "$([1, 2] + [4] * dims)"}
      grid: {shape: "$([1] + [4] * dims + [dims])", range: [-2.5, 2.5]}
      interpolation_mode: $interpolation
      padding_mode: $padding
      align_corners: $corners
