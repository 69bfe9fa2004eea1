format: 1
op: max_pool3d
signature:
  - max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
doc: The largest element of each window over the last three dims.
unspecified:
  - {kind: stride, where: not is_dense(self), reason: Only some of torch's kernels keep channels-last for volumes.}
search:
  where: all(tensor(padding) == 0) or all(tensor(dilation) <= tensor(shape(self)[-3:]))
  reason: Where a window holds only padding, torch's index lies outside the input.
use:
  - {set: pooling, let: {dims: 3}}
  - {set: pooling_forward, let: {dims: 3}}
  - {set: linear_operand, let: {sizes: [2, 2, 4, 4]}, args: {kernel_size: 2, dilation: [1, 2, 1]}}
  - {set: pooling_dilated, let: {dims: 3}}
scenarios:
  values_at_the_ends:
    matrix: {pair: {negative_zero: [float32, -0.0, -1], large_integers: [int64, 4294967296, 1]}}
    args: {self: {data: "$(pair[1:])", shape: [1, 1, 1, 2], dtype: "$(pair[0])"}, kernel_size: [1, 1, 2]}
