format: 1
op: _upsample_nearest_exact2d
signature:
  - _upsample_nearest_exact2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
  - _upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor
doc: Pixel i of the result is pixel floor((i + 0.5) / scale) of the input, on each axis.
use:
  - {set: sampling_any_rank, let: {dims: 2}}
  - {set: every_value, let: {dtypes: floating, sizes: [1, 3, 4, 5]}, rename: {self: input}, args: {output_size: [8, 10], scale_factors: null}}
  - set: sampling_scales
    let: {dtypes: [uint8, floating]}
    args: {scales_h: $height, scales_w: $width}
scenarios:
  example:
    args: {input: {data: [[[[1, 2, 3]]]]}, output_size: [1, 5], scale_factors: null}
    expect: [[[[1, 1, 2, 3, 3]]]]
  scales_beside_the_size:
    doc: Positions follow the scales, where they are given.
    matrix: {scales: [[1.7, 2.3], [1.9, 2.1]]}
    args: {self: {shape: [1, 2, 5, 7]}, output_size: "$([int(5 * scales[0]), int(7 * scales[1])])", scales_h: "$(scales[0])", scales_w: "$(scales[1])"}
  sources_beside_a_pixels_edge:
    doc: Many ratios, in none of which a position is whole, where float32 and exact arithmetic could differ.
    pairwise: true
    matrix: {height: [9, 13, 27, 61], width: [11, 49, 255], to: [16, 64, 512]}
    args: {input: {shape: [1, 1, $height, $width]}, output_size: [16, $to], scale_factors: null}
