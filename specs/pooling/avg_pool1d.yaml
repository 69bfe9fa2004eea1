format: 1
op: avg_pool1d
signature: avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=[0], bool ceil_mode=False, bool count_include_pad=True) -> Tensor
doc: >
  The mean of each window along the last dim. The padding is zeros, which count towards the divisor
  unless `count_include_pad` is false.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  scale: magnitudes
  reason: The order of the additions is free. Half types add in float32 and round once.
laws:
  planes_are_kept: shape(out)[:-1] == shape(self)[:-1]
use:
  - {set: pooling_average, let: {dims: 1}}
scenarios:
  example:
    doc: The last window holds an element, a zero of padding, and a place that does not count.
    matrix:
      padding:
        counted: {counts: true, means: [[3, 9, 6]]}
        left_out: {counts: false, means: [[4.5, 9, 12]]}
    args:
      self: {data: [[3, 6, 9, 12]]}
      kernel_size: 3
      stride: 2
      padding: 1
      ceil_mode: true
      count_include_pad: $padding.counts
    expect: {data: $padding.means}
