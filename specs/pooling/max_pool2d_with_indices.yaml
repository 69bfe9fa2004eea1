format: 1
op: max_pool2d_with_indices
signature:
  - max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
  - max_pool2d_with_indices.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
doc: >
  The largest element of each window over the last two dims, and its row-major position in its own
  unpadded plane. NaN is larger than everything, and the padding is never chosen.
laws:
  indices_point_at_the_values: >
    numel(self) == 0 or equal(out[0], reshape(gather(
      reshape(self, shape(self)[:-2] + [-1]), -1, reshape(out[1], shape(self)[:-2] + [-1])
    ), shape(out[0])))
search:
  where: all(tensor(padding) == 0) or all(tensor(dilation) <= tensor(shape(self)[-2:]))
  reason: Where a window holds only padding, torch's index lies outside the input.
use:
  - pooling_maximum
  - {set: large, let: {sizes: [1, 1, 4099, 4099]}, args: {kernel_size: [2, 2]}}
scenarios:
  example:
    args:
      self: {data: [[[1, 9, 2], [4, 3, 5]], [[-7, -8, -9], [-6, -6, -5]]]}
      kernel_size: 2
      stride: 1
    expect:
      data: [[[[9, 9]], [[-6, -5]]], [[[1, 1]], [[3, 5]]]]
      dtype: [float32, int64]
  large_images_in_channels_last:
    doc: These kernels tile the rows and columns, and a window may straddle two tiles.
    matrix: {size: [[112, 112], [3, 1031]], dtype: [float16, float32]}
    args: {self: {shape: "$([1, 4] + size)", dtype: $dtype, layout: channels_last}, kernel_size: 3, stride: 2, padding: 1}
