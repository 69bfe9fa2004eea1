format: 1
op: adaptive_avg_pool1d
signature: adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor
doc: The means of `output_size` windows that cover the last dim, and overlap unless they divide it.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  scale: magnitudes
  reason: The order of the additions is free. Half types add in float32 and round once.
laws:
  pooled_size: shape(out) == shape(self)[:-1] + output_size
use:
  - {set: pooling_adaptive_forward, let: {dims: 1}}
scenarios:
  example:
    args: {self: {data: [[1, 3, 5, 10, 20]]}, output_size: [3]}
    expect: [[2, 6, 15]]
