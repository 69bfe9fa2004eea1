format: 1
op: _upsample_nearest_exact3d
signature:
  - _upsample_nearest_exact3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
  - _upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
doc: Element i of the result is element floor((i + 0.5) / scale) of the input, on each spatial axis.
use:
  - {set: sampling_any_rank, let: {dims: 3}}
  - {set: every_value, let: {dtypes: floating, sizes: [1, 1, 3, 4, 5]}, rename: {self: input}, args: {output_size: [3, 8, 10], scale_factors: null}}
  - set: sampling_scales
    let: {dims: 3, dtypes: [uint8, floating]}
    args: {scales_d: $depth, scales_h: $height, scales_w: $width}
scenarios:
  scales_beside_the_size:
    doc: The scales place the samples, and the size says how many there are.
    args: {self: {shape: [1, 1, 7, 7, 7]}, output_size: [16, 16, 16], scales_d: 2.4, scales_h: 2.4, scales_w: 2.4}
  each_axis_has_its_own_scale:
    args: {self: {shape: [1, 1, 3, 5, 7]}, output_size: [4, 11, 13], scales_d: 1.63, scales_h: 2.3, scales_w: 1.93}
