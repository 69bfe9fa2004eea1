format: 1
op: upsample_trilinear3d
signature:
  - upsample_trilinear3d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
  - upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
doc: As upsample_bilinear2d, over three spatial dims.
tolerance:
  ulps: {default: 4, float16: 3, bfloat16: 3}
  scale: 4 if dtype(out) in ['float16', 'bfloat16'] else 4 * max(shape(input if self is null else self)[2:])
  reason: Elements here are up to 4 in size, and a position is rounded at the size of the input. torch rounds the weights of half types.
unspecified:
  - {kind: signed_zero, reason: It depends on how the weights are applied.}
gradients:
  tolerance:
    - ulps: 8
      scale: 4 * max(shape(out[0])[2:] + [4])
      where: dtype(out[0]) == 'float32'
      reason: A position is rounded at the size of the input, and the error goes into the weights.
use:
  - {set: sampling_any_rank, let: {dims: 3}, matrix: {align_corners: [false, true]}, args: {align_corners: $align_corners}}
  - set: sampling_scales
    let: {dims: 3}
    matrix: {align_corners: [false, true]}
    args: {align_corners: $align_corners, scales_d: $depth, scales_h: $height, scales_w: $width}
scenarios:
  nan_in_the_middle:
    doc: No sample gives this pixel a weight of exactly zero, where kernels would differ.
    args: {input: {shape: [1, 1, 5, 5, 5], set: {62: nan}}, output_size: [10, 10, 10], align_corners: false, scale_factors: null}
  scales_beside_the_size:
    doc: The scales place the samples, and the size says how many there are.
    args: {self: {shape: [1, 1, 5, 5, 5]}, output_size: [11, 11, 11], align_corners: false, scales_d: 2.3, scales_h: 2.3, scales_w: 2.3}
  infinity_in_the_middle:
    doc: No sample gives this element a weight of exactly zero, where kernels would differ.
    args: {input: {shape: [1, 1, 5, 5, 5], set: {62: inf}}, output_size: [10, 10, 10], align_corners: false, scale_factors: null}
  each_axis_has_its_own_scale:
    matrix: {aligned: [false, true]}
    args: {self: {shape: [1, 1, 3, 5, 7]}, output_size: [4, 11, 13], align_corners: $aligned, scales_d: 1.6, scales_h: 2.3, scales_w: 1.9}
  subnormals:
    matrix: {dtype: [float32, float64]}
    let: {reach: [$(tiny(dtype) / 4), $(tiny(dtype) / 2)]}
    args:
      self: {shape: [1, 1, 2, 2, 4], dtype: $dtype, range: $reach}
      output_size: [4, 4, 8]
      align_corners: false
    tolerance: {ulps: 64, scale: tiny(dtype), reason: Each product and each sum rounds to a subnormal number.}
