format: 1
op: _upsample_bicubic2d_aa
signature:
  - _upsample_bicubic2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
  - _upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
doc: Resizing with a cubic filter whose parameter is -0.5, and which widens when the image shrinks, as in Pillow.
tolerance:
  ulps: 8
  scale: 4 * max(shape(input if self is null else self)[2:] + [4])
  reason: Pixels here are up to 4 in size, and a position is rounded at the size of the image.
gradients:
  where: >-
    all([f in [null, 1] or int(n * f) != n for n, f in zip(shape(input)[2:], scale_factors or [])]) if self
    is null else all([f in [null, 1] or m != n for n, m, f in zip(shape(self)[2:], output_size, [scales_h,
    scales_w])])
  reason: Where a scale such as 1.1 keeps a size, only one of the two passes of torch follows it.
  tolerance:
    - ulps: 16
      scale: 4 * max(shape(out[0])[2:] + [4])
      where: dtype(out[0]) == 'float32'
      reason: A position is rounded at the size of the input, and the error goes into the weights.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
search: {vary: [layouts], reason: torch reads past its input for a scale that is too small.}
use:
  - set: sampling_any_rank
    let: {dims: 2, dtypes: [float32, float64]}
    matrix: {aligned: [false, true]}
    args: {align_corners: $aligned}
  - set: sampling_scales
    let: {dtypes: [float32, float64]}
    matrix: {align_corners: [false, true]}
    args: {align_corners: $align_corners, scales_h: $height, scales_w: $width}
scenarios:
  not_finite_in_the_middle:
    matrix: {value: [nan, inf]}
    args: {input: {shape: [1, 1, 9, 9], set: {40: $value}}, output_size: [18, 18], align_corners: false, scale_factors: null}
  scales_beside_the_size:
    doc: Positions follow the scales, where they are given.
    args: {self: {shape: [1, 2, 5, 7]}, output_size: [8, 16], align_corners: false, scales_h: 1.7, scales_w: 2.4}
  subnormal_pixels:
    args: {input: {data: 1e-38, shape: [1, 1, 4, 4]}, output_size: [2, 2], align_corners: false, scale_factors: null}
    tolerance: {ulps: 32, reason: Each of the products rounds.}
