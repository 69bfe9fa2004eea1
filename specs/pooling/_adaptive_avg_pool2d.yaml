format: 1
op: _adaptive_avg_pool2d
signature: _adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor
doc: >
  The means of `output_size` windows that cover the last two dims, and overlap unless they divide
  them.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  scale: magnitudes
  reason: The order of the additions is free. Half types add in float32 and round once.
laws:
  pooled_size: shape(out) == shape(self)[:-2] + output_size
use:
  - {set: pooling_adaptive_forward, let: {dims: 2}}
scenarios:
  example:
    args: {self: {data: [[[1, 2, 3], [5, 8, 12]]]}, output_size: [1, 2]}
    expect: [[[4, 6.25]]]
