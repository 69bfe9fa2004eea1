format: 1
op: upsample_bilinear2d
signature:
  - upsample_bilinear2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
  - upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
  - upsample_bilinear2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
doc: >
  Pixel i of the result is interpolated at position (i + 0.5) / scale - 0.5 of the input, held
  within the image, without antialiasing. With `align_corners` the first and last pixels coincide
  instead, whatever the scale. uint8 is left out: torch rounds it differently from CPU to CPU.
tolerance:
  ulps: {default: 4, float16: 2, bfloat16: 2}
  scale: >
    4 if dtype(out) in ['float16', 'bfloat16']
    else 4 * max(shape(input if self is null else self)[2:])
  reason: >
    Pixels here are up to 4 in size. A position is rounded at the size of the image, and the error
    goes into the weights. Half types find positions in float32, and torch rounds their weights.
unspecified:
  - {kind: signed_zero, reason: It depends on how the weights are applied.}
laws:
  has_the_size_asked_for: output_size is null or shape(out)[2:] == output_size
use:
  - set: sampling_resize
    matrix: {align_corners: [false, true]}
    args: {align_corners: $align_corners}
  - set: sampling_scales
    matrix: {align_corners: [false, true]}
    args: {align_corners: $align_corners, scales_h: $height, scales_w: $width}
scenarios:
  example:
    matrix:
      corners:
        apart: {aligned: false, row: [0, 0.75, 2.25, 3]}
        aligned: {aligned: true, row: [0, 1, 2, 3]}
    args:
      input: {data: [[[[0, 3]]]]}
      output_size: [1, 4]
      align_corners: $corners.aligned
      scale_factors: null
    expect: {data: $corners.row, shape: [1, 1, 1, 4]}
  subnormals:
    matrix: {dtype: [float16, float32]}
    args:
      input: {shape: [1, 1, 2, 3], dtype: $dtype, range: [$(-tiny(dtype)), $(tiny(dtype))]}
      output_size: [4, 6]
      align_corners: false
      scale_factors: null
    tolerance: {ulps: 4, reason: Each of four products rounds.}
  not_finite:
    doc: No sample gives this pixel a weight of exactly zero, where kernels would differ.
    matrix: {dtype: [float32, float64], value: [nan, inf], layout: [contiguous, channels_last]}
    args:
      input: {shape: [1, 4, 5, 6], dtype: $dtype, layout: $layout, set: {15: $value}}
      output_size: [10, 12]
      align_corners: false
      scale_factors: null
    unspecified:
      - {kind: value, where: isinf(out), reason: "a + w * (b - a) makes NaN of an infinity."}
    laws:
      reaches_sixteen_samples: sum(~isfinite(out)) == 16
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
