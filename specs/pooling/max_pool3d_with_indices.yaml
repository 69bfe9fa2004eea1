format: 1
op: max_pool3d_with_indices
signature:
  - max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
  - max_pool3d_with_indices.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
doc: >
  The largest element of each window over the last three dims, and its row-major position in its
  own unpadded volume. NaN is larger than everything, and the padding is never chosen.
laws:
  indices_point_at_the_values: >
    numel(self) == 0 or equal(out[0], reshape(gather(
      reshape(self, shape(self)[:-3] + [-1]), -1, reshape(out[1], shape(self)[:-3] + [-1])
    ), shape(out[0])))
search:
  where: all(tensor(padding) == 0) or all(tensor(dilation) <= tensor(shape(self)[-3:]))
  reason: Where a window holds only padding, torch's index lies outside the input.
use:
  - {set: pooling_maximum, let: {dims: 3}}
scenarios:
  example:
    args: {self: {data: [[[[1, 9, 2]], [[4, 3, 10]]]]}, kernel_size: [2, 1, 2], stride: 1}
    expect:
      data: [[[[[9, 10]]]], [[[[1, 5]]]]]
      dtype: [float32, int64]
