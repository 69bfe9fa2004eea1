format: 1
op: max_pool1d
signature:
  - max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=[0], int[1] dilation=[1], bool ceil_mode=False) -> Tensor
doc: The largest element of each window over the last dim. NaN wins, and the padding never does.
unspecified:
  - {kind: signed_zero, reason: 0.0 and -0.0 are a tie.}
search:
  where: all(tensor(padding) == 0) or all(tensor(dilation) <= tensor(shape(self)[-1:]))
  reason: Where a window holds only padding, torch's index lies outside the input.
use:
  - {set: pooling, let: {dims: 1}, skip: {channels_last: The layout needs two spatial dims.}}
  - {set: crossed_pooling, let: {dims: 1, values: mixed}}
  - {set: every_value, let: {dtypes: floating}, args: {kernel_size: 2, stride: 1}}
  - {set: pooling_dilated, let: {dims: 1}}
scenarios:
  padding_never_wins:
    matrix: {spread: [1, 2]}
    args: {self: {shape: [1, 2, 9], range: [-9, -1], set: {3: nan}}, kernel_size: 3, stride: 2, padding: 1, dilation: $spread}
  bad_windows:
    matrix: {window: {empty: [0, 0], too_wide: [9, 0], mostly_padding: [3, 2]}}
    args: {self: {shape: [1, 2, 5]}, kernel_size: "$(window[0])", stride: 1, padding: "$(window[1])"}
    raises: a window fits the padded input, and at most half of it is padding
