format: 1
op: upsample_nearest3d
signature:
  - upsample_nearest3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
  - upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
doc: Element i of the result is element floor(i / scale) of the input, on each spatial axis.
use:
  - {set: sampling_any_rank, let: {dims: 3}}
