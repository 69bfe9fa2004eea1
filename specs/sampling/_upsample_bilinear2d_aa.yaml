format: 1
op: _upsample_bilinear2d_aa
signature:
  - _upsample_bilinear2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
  - _upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
doc: As upsample_bilinear2d, but when shrinking, the triangle of weights widens to cover every pixel.
tolerance:
  ulps: 4
  scale: 4 * max(shape(input if self is null else self)[2:] + [4])
  reason: Pixels here are up to 4 in size, and a position is rounded at the size of the image.
unspecified:
  - {kind: signed_zero, reason: It depends on how the weights are applied.}
gradients:
  where: >-
    all([f in [null, 1] or int(n * f) != n for n, f in zip(shape(input)[2:], scale_factors or [])]) if self
    is null else all([f in [null, 1] or m != n for n, m, f in zip(shape(self)[2:], output_size, [scales_h,
    scales_w])])
  reason: Where a scale such as 1.1 keeps a size, only one of the two passes of torch follows it.
  tolerance:
    - ulps: 8
      scale: 4 * max(shape(out[0])[2:] + [4])
      where: dtype(out[0]) == 'float32'
      reason: A position is rounded at the size of the input, and the error goes into the weights.
search:
  where: >
    self is null or ((scales_h is null or output_size[0] <= shape(self)[2] * scales_h)
    and (scales_w is null or output_size[1] <= shape(self)[3] * scales_w))
  reason: Where a scale is too small for the size, torch reads past its input.
use:
  - {set: sampling_any_rank, let: {dims: 2, dtypes: [float32, float64]}, args: {align_corners: false}}
  - set: sampling_scales
    let: {dtypes: [float32, float64]}
    matrix: {align_corners: [false, true]}
    args: {align_corners: $align_corners, scales_h: $height, scales_w: $width}
scenarios:
  example:
    args: {input: {data: [[[[0, 0, 0, 7]]]]}, output_size: [1, 2], align_corners: false, scale_factors: null}
    expect: [[[[0, 3]]]]
  scales_beside_the_size:
    doc: Positions follow the scales, where they are given.
    matrix: {scales: [[1.7, 2.3], [1.9, 2.1]]}
    args: {self: {shape: [1, 2, 5, 7]}, output_size: "$([int(5 * scales[0]), int(7 * scales[1])])", align_corners: false, scales_h: "$(scales[0])", scales_w: "$(scales[1])"}
  nan_in_the_middle:
    doc: No sample gives this pixel a weight of exactly zero, where kernels would differ.
    args: {input: {shape: [1, 2, 8, 8], set: {27: nan}}, output_size: [4, 4], align_corners: false, scale_factors: null}
  aligned_corners:
    matrix: {size: [[3, 4], [9, 11]]}
    args: {input: {shape: [1, 2, 6, 7]}, output_size: $size, align_corners: true, scale_factors: null}
  infinity_in_the_middle:
    doc: No sample gives this pixel a weight of exactly zero, where kernels would differ.
    args: {input: {shape: [1, 1, 9, 9], set: {40: inf}}, output_size: [18, 18], align_corners: false, scale_factors: null}
  aligned_corners_with_factors:
    args: {input: {shape: [1, 2, 9, 7], layout: channels_last}, output_size: null, align_corners: true, scale_factors: [0.4, 1.7]}
  subnormals:
    matrix: {dtype: [float32, float64]}
    let: {reach: [$(tiny(dtype) / 4), $(tiny(dtype) / 2)]}
    args:
      self: {shape: [1, 1, 4, 8], dtype: $dtype, range: $reach}
      output_size: [2, 4]
      align_corners: false
    tolerance: {ulps: 64, scale: tiny(dtype), reason: Each product and each sum rounds to a subnormal number.}
