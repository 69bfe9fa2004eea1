format: 1
op: _upsample_bilinear2d_aa_backward
signature:
  - _upsample_bilinear2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
doc: The gradient of _upsample_bilinear2d_aa.
tolerance:
  ulps: 8
  scale: 8 if dtype(out) in ['float16', 'bfloat16'] else 8 * max(output_size + input_size[2:])
  reason: Sums here are up to 8 in size, and a position is rounded at the size of the image. torch rounds each step in half types.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [dtypes, layouts], reason: The sizes must fit the gradient.}
use:
  - {set: sampling_backward_any_rank, let: {dims: 2, dtypes: [float32, float64]}, rename: {scale: scales_w}, matrix: {align_corners: [false, true]}, args: {align_corners: $align_corners}}
  - set: sampling_scales_backward
    let: {dtypes: [float32, float64]}
    matrix: {align_corners: [false, true]}
    args: {align_corners: $align_corners, scales_h: $height, scales_w: $width}
scenarios:
  scale_of_the_rows:
    args:
      grad_output: {shape: [1, 2, 11, 3]}
      output_size: [11, 3]
      input_size: [1, 2, 5, 3]
      align_corners: false
      scales_h: 2.37
