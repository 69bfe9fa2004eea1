format: 1
op: max_pool2d
signature:
  - max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
doc: The largest element of each window over the last two dims. NaN wins, and the padding never does.
unspecified:
  - {kind: signed_zero, reason: 0.0 and -0.0 are a tie.}
search:
  where: all(tensor(padding) == 0) or all(tensor(dilation) <= tensor(shape(self)[-2:]))
  reason: Where a window holds only padding, torch's index lies outside the input.
use:
  - pooling
  - pooling_forward
  - {set: crossed_pooling, let: {values: mixed}, where: layout != 'channels_last' or rank == 4}
  - pooling_dilated
scenarios:
  padding_never_wins:
    matrix: {spread: [1, 2]}
    args: {self: {shape: [1, 2, 5, 6], range: [-9, -1]}, kernel_size: 3, stride: 2, padding: 1, dilation: $spread}
  large_integers:
    args: {self: {shape: [1, 2, 4, 4], dtype: int64, values: wide}, kernel_size: 2}
  bytes_below_zero:
    args: {self: {shape: [1, 19, 5, 6], dtype: int8, range: [-128, -1]}, kernel_size: 3, stride: 2, padding: 1, ceil_mode: true}
