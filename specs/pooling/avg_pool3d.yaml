format: 1
op: avg_pool3d
signature:
  - avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
  - avg_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)
doc: >
  The mean of each window over the last three dims. The padding is zeros, which count towards the
  divisor unless `count_include_pad` is false. torch has no CPU kernel for half types.
tolerance:
  ulps: 4
  scale: magnitudes
  reason: The order of the additions is free.
laws:
  planes_are_kept: shape(out)[:-3] == shape(self)[:-3]
use:
  - set: pooling_average
    let: {dims: 3, dtypes: [float32, float64]}
    skip: {kernel_larger_than_the_image: torch refuses it for volumes alone.}
  - {set: pooling_divisor, let: {dims: 3}}
scenarios:
  example:
    args:
      self: {data: [[[[4, 8, 12]], [[16, 20, 24]]]]}
      kernel_size: [2, 1, 2]
      padding: [0, 0, 1]
    expect: [[[[5, 16]]]]
