format: 1
op: upsample_nearest2d
signature:
  - upsample_nearest2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
  - upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor
  - upsample_nearest2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
doc: >
  Pixel i of the result is pixel floor(i / scale) of the input, on each axis: there is no half-pixel
  shift and no rounding to the nearest. Without a given scale it is the ratio of the sizes.
laws:
  has_the_size_asked_for: output_size is null or shape(out)[2:] == output_size
use:
  - {set: sampling_resize, let: {dtypes: [uint8, floating]}}
  - {set: large, let: {sizes: [1, 1, 2051, 2051]}, rename: {self: input}, args: {output_size: [4102, 4102], scale_factors: null}}
  - set: sampling_scales
    let: {dtypes: [uint8, floating]}
    args: {scales_h: $height, scales_w: $width}
scenarios:
  example:
    args: {input: {data: [[[[1, 2, 3]]]]}, output_size: [2, 5], scale_factors: null}
    expect: [[[[1, 1, 2, 2, 3], [1, 1, 2, 2, 3]]]]
  source_pixels:
    matrix: {size: [2, 3, 5, 8], count: [1, 3, 4, 7, 9]}
    args:
      input: {shape: [1, 1, $size, $size], values: arange}
      output_size: [$count, $count]
      scale_factors: null
    let: {sources: "$([i * size // count for i in range(count)])"}
    laws:
      rounded_down: equal(out, take(take(input, 2, sources), 3, sources))
  special_values:
    doc: Pixels are copied, not weighted.
    matrix: {dtype: floating, group: [nans, infinities, zeros, tiny, huge]}
    args:
      input: {shape: [1, 1, 3, 4], dtype: $dtype, data: "$(special(dtype, group) + [1])"}
      output_size: [4, 7]
      scale_factors: null
  result_past_2_31:
    large: true
    args: {input: {shape: [1, 513, 2, 2], dtype: uint8}, output_size: [2048, 2048], scale_factors: null}
    expect: {shape: [1, 513, 2048, 2048]}
  sources_beside_a_pixels_edge:
    doc: Many ratios, in none of which a position is whole, where float32 and exact arithmetic could differ.
    pairwise: true
    matrix: {height: [9, 13, 27, 61], width: [11, 49, 255], to: [16, 64, 512]}
    args: {input: {shape: [1, 1, $height, $width]}, output_size: [16, $to], scale_factors: null}
