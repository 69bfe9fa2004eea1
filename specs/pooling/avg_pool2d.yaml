format: 1
op: avg_pool2d
signature:
  - avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
  - avg_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)
doc: >
  The mean of each window over the last two dims. The padding is zeros, which count towards the
  divisor unless `count_include_pad` is false.
tolerance:
  ulps: {default: 4, float16: 1, bfloat16: 1}
  scale: magnitudes
  reason: The order of the additions is free. Half types add in float32 and round once.
laws:
  planes_are_kept: shape(out)[:-2] == shape(self)[:-2]
use:
  - pooling_average
  - pooling_divisor
  - {set: large, let: {sizes: [1, 3, 2371, 2371], values: small}, args: {kernel_size: [2, 2], stride: [1, 1]}}
scenarios:
  example:
    args: {self: {data: [[[4, 8, 12], [16, 20, 24]]]}, kernel_size: 2, padding: [0, 1]}
    expect: [[[5, 16]]]
  padding_left_out_on_each_path:
    doc: Kernels for blocks of channels often know only one divisor, but at the border each window has its own.
    matrix:
      window: {inception: [[3, 3], [1, 1], [1, 1]], strided: [[3, 3], [2, 2], [1, 1]], halved: [[2, 2], [2, 2], [1, 1]], rows: [[3, 2], [2, 1], [1, 0]]}
      layout: [contiguous, channels_last]
      dtype: [float16, float32]
      ceil_mode: [false, true]
    args:
      self: {shape: [2, 32, 6, 7], dtype: $dtype, layout: $layout, values: positive}
      kernel_size: $(window[0])
      stride: $(window[1])
      padding: $(window[2])
      ceil_mode: $ceil_mode
      count_include_pad: false
  large_images_in_channels_last:
    doc: These kernels tile the rows and columns, and a window may straddle two tiles.
    matrix: {size: [[112, 112], [3, 1031]], dtype: [float16, float32]}
    args: {self: {shape: "$([1, 4] + size)", dtype: $dtype, layout: channels_last}, kernel_size: 3, stride: 2, padding: 1}
