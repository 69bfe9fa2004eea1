format: 1
op: upsample_bicubic2d
signature:
  - upsample_bicubic2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
  - upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
  - upsample_bicubic2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
doc: As upsample_bilinear2d, with cubic weights (a = -0.75) over 4 by 4 pixels. The border repeats, and the result may overshoot.
tolerance:
  ulps: {default: 8, float16: 4, bfloat16: 4}
  scale: 4 if dtype(out) in ['float16', 'bfloat16'] else 4 * max(shape(input if self is null else self)[2:] + [4])
  reason: Pixels here are up to 4 in size, and a position is rounded at the size of the image. The weights cancel, and torch rounds them in half types.
unspecified:
  - {kind: signed_zero, reason: It depends on how the weights are applied.}
gradients:
  where: >-
    all([f in [null, 1] or int(n * f) != n for n, f in zip(shape(input)[2:], scale_factors or [])]) if self
    is null else all([f in [null, 1] or m != n for n, m, f in zip(shape(self)[2:], output_size, [scales_h,
    scales_w])])
  reason: Where a scale such as 1.1 keeps a size, only one of the two passes of torch follows it.
  tolerance:
    - ulps: 64
      scale: max(shape(out[0])[2:] + [4]) / 2
      where: dtype(out[0]) == 'float32'
      reason: A position is rounded at the size of the input, and the error goes into the weights. A pixel adds up thousands of terms, in any order.
use:
  - {set: sampling_resize, matrix: {align_corners: [false, true]}, args: {align_corners: $align_corners}}
  - set: sampling_scales
    matrix: {align_corners: [false, true]}
    args: {align_corners: $align_corners, scales_h: $height, scales_w: $width}
scenarios:
  example:
    args: {input: {data: [[[[0, 0, 32, 32]]]]}, output_size: [1, 7], align_corners: true, scale_factors: null}
    expect: [[[[0, -3, 0, 16, 32, 35, 32]]]]
  nan_in_the_middle:
    doc: No sample gives this pixel a weight of exactly zero, where kernels would differ.
    args: {input: {shape: [1, 2, 7, 7], set: {24: nan}}, output_size: [14, 14], align_corners: false, scale_factors: null}
  infinity_in_the_middle:
    doc: No sample gives this pixel a weight of exactly zero, where kernels would differ.
    args: {input: {shape: [1, 1, 9, 9], set: {40: inf}}, output_size: [18, 18], align_corners: false, scale_factors: null}
  every_small_size:
    doc: Ports have shortcuts for some ratios, and miss the pairs of sizes for which they are wrong.
    sample: 48
    matrix: {length: [1, 2, 3, 4, 6, 9], count: [1, 2, 3, 4, 5, 6, 8, 12], align_corners: [false, true], square: [false, true]}
    args:
      input: {shape: [1, 2, $(length if square else 3), $length]}
      output_size: [$(count if square else 3), $count]
      align_corners: $align_corners
      scale_factors: null
    unspecified: {kind: stride, where: length == 1, reason: An image of one pixel has both layouts at once.}
  subnormals:
    matrix: {dtype: [float32, float64]}
    let: {reach: [$(tiny(dtype) / 4), $(tiny(dtype) / 2)]}
    args:
      self: {shape: [1, 1, 4, 4], dtype: $dtype, range: $reach}
      output_size: [8, 8]
      align_corners: false
    tolerance: {ulps: 64, scale: tiny(dtype), reason: Each product and each sum rounds to a subnormal number.}
