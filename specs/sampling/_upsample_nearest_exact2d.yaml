format: 1
op: _upsample_nearest_exact2d
signature:
  - _upsample_nearest_exact2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
  - _upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor
doc: Pixel i of the result is pixel floor((i + 0.5) / scale) of the input, on each axis.
use:
  - {set: sampling_any_rank, let: {dims: 2}}
scenarios:
  example:
    args: {input: {data: [[[[1, 2, 3]]]]}, output_size: [1, 5], scale_factors: null}
    expect: [[[[1, 1, 2, 3, 3]]]]
