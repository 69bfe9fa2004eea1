format: 1
op: upsample_nearest2d_backward
signature:
  - upsample_nearest2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor
doc: The gradient of upsample_nearest2d.
tolerance: {ulps: 4, scale: magnitudes, reason: The order of the additions is free.}
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [dtypes, layouts, values], reason: A position next to a whole number may land on either pixel.}
use:
  - sampling_backward
  - set: sampling_scales_backward
    args: {scales_h: $height, scales_w: $width}
