format: 1
op: upsample_trilinear3d_backward
signature:
  - upsample_trilinear3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
doc: The gradient of upsample_trilinear3d.
tolerance:
  ulps: 8
  scale: 8 if dtype(out) in ['float16', 'bfloat16'] else 8 * max(output_size + input_size[2:])
  reason: Sums here are up to 8 in size, and a position is rounded at the size of the image. torch rounds each step in half types.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [dtypes, layouts], reason: The sizes must fit the gradient.}
use:
  - {set: sampling_backward_any_rank, let: {dims: 3}, rename: {scale: scales_w}, matrix: {align_corners: [false, true]}, args: {align_corners: $align_corners}}
  - set: sampling_scales_backward
    let: {dims: 3}
    matrix: {align_corners: [false, true]}
    args: {align_corners: $align_corners, scales_d: $depth, scales_h: $height, scales_w: $width}
scenarios:
  scales_of_the_outer_dims:
    args:
      grad_output: {shape: [1, 1, 11, 8, 2]}
      output_size: [11, 8, 2]
      input_size: [1, 1, 4, 3, 2]
      align_corners: false
      scales_d: 2.97
      scales_h: 2.97
