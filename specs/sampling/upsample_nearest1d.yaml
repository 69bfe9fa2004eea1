format: 1
op: upsample_nearest1d
signature:
  - upsample_nearest1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
  - upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor
doc: Element i of the result is element floor(i / scale) of the input, on each spatial axis.
use:
  - {set: sampling_any_rank, let: {dims: 1}}
