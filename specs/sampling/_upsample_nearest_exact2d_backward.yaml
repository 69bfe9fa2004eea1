format: 1
op: _upsample_nearest_exact2d_backward
signature:
  - _upsample_nearest_exact2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor
doc: The gradient of _upsample_nearest_exact2d.
tolerance: {ulps: 4, scale: magnitudes, reason: The order of the additions is free.}
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [dtypes, layouts, values], reason: A position next to a whole number may land on either pixel.}
use:
  - {set: sampling_backward_any_rank, let: {dims: 2}, rename: {scale: scales_w}}
  - set: sampling_scales_backward
    args: {scales_h: $height, scales_w: $width}
scenarios:
  scale_of_the_rows:
    args: {grad_output: {shape: [1, 2, 11, 3]}, output_size: [11, 3], input_size: [1, 2, 5, 3], scales_h: 2.37}
