format: 1
op: upsample_bicubic2d_backward
signature:
  - upsample_bicubic2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
doc: The gradient of upsample_bicubic2d.
tolerance:
  ulps: 8
  scale: 8 if dtype(out) in ['float16', 'bfloat16'] else 8 * max(output_size + input_size[2:])
  reason: Sums here are up to 8 in size, and a position is rounded at the size of the image. torch rounds each step in half types.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [dtypes, layouts], reason: The sizes must fit the gradient.}
use:
  - {set: sampling_backward, matrix: {align_corners: [false, true]}, args: {align_corners: $align_corners}}
  - set: sampling_scales_backward
    matrix: {align_corners: [false, true]}
    args: {align_corners: $align_corners, scales_h: $height, scales_w: $width}
scenarios:
  subnormals:
    matrix: {dtype: [float32, float64]}
    let: {reach: [$(tiny(dtype) / 4), $(tiny(dtype) / 2)]}
    args:
      grad_output: {shape: [1, 1, 4, 4], dtype: $dtype, range: $reach}
      output_size: [4, 4]
      input_size: [1, 1, 8, 8]
      align_corners: false
    tolerance: {ulps: 64, scale: tiny(dtype), reason: Each product and each sum rounds to a subnormal number.}
