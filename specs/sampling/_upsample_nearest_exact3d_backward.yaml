format: 1
op: _upsample_nearest_exact3d_backward
signature:
  - _upsample_nearest_exact3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
doc: The gradient of _upsample_nearest_exact3d.
tolerance: {ulps: 4, scale: magnitudes, reason: The order of the additions is free.}
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [dtypes, layouts, values], reason: A position next to a whole number may land on either pixel.}
use:
  - {set: sampling_backward_any_rank, let: {dims: 3}, rename: {scale: scales_w}}
  - set: sampling_scales_backward
    let: {dims: 3}
    args: {scales_d: $depth, scales_h: $height, scales_w: $width}
scenarios:
  scales_of_the_outer_dims:
    args:
      grad_output: {shape: [1, 1, 11, 8, 2]}
      output_size: [11, 8, 2]
      input_size: [1, 1, 4, 3, 2]
      scales_d: 2.97
      scales_h: 2.97
