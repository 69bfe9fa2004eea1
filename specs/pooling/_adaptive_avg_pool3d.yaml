format: 1
op: _adaptive_avg_pool3d
signature: _adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor
doc: >
  The means of `output_size` windows that cover the last three dims, and overlap unless they divide
  them.
tolerance:
  ulps: {default: 4, float16: 3, bfloat16: 3}
  scale: magnitudes
  reason: The order of the additions is free, and torch rounds each of them in half types too.
laws:
  pooled_size: shape(out) == shape(self)[:-3] + output_size
use:
  - {set: pooling_adaptive_forward, let: {dims: 3, long_sums: [float32, float64]}}
scenarios:
  example:
    args: {self: {data: [[[[1, 2, 3]], [[5, 8, 12]]]]}, output_size: [1, 1, 2]}
    expect: [[[[4, 6.25]]]]
