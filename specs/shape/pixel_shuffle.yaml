format: 1
op: pixel_shuffle
signature:
  - pixel_shuffle(Tensor self, int upscale_factor) -> Tensor
doc: Moves blocks of `factor ** 2` channels into squares of pixels, row by row.
unspecified:
  - {kind: stride, where: not is_dense(self), reason: torch keeps channels-last on a CPU but not on every device.}
  - {kind: alias, where: upscale_factor == 1 or numel(self) == 0, reason: Some kernels return a view if nothing moves.}
use:
  - set: crossed_shapes
    let: {ranks: [3, 4, 5], sizes: short}
    matrix: {factor: [1, 2, 3]}
    where: layout != 'channels_last' or rank == 4    # torch refuses it for volumes
    args: {self: {shape: "$(shape[:-3] + [shape[-3] * factor ** 2] + shape[-2:])", dtype: $dtype, layout: $layout}, upscale_factor: $factor}
  - {set: every_value, let: {sizes: [4, 3, 5]}, args: {upscale_factor: 2}}
scenarios:
  example:
    args: {self: {shape: [8, 1, 1], values: arange}, upscale_factor: 2}
    expect: [[[0, 1], [2, 3]], [[4, 5], [6, 7]]]
  channels_do_not_divide:
    args: {self: {shape: [6, 2, 2]}, upscale_factor: 2}
    raises: the square of the factor must divide the channels
  large_factors:
    matrix: {factor: [4, 8, 16]}
    args: {self: {shape: [1, $(2 * factor ** 2), 2, 3]}, upscale_factor: $factor}
  batches_of_packed_channels:
    doc: With one channel or one image, the two orders of depth-to-space give the same.
    pairwise: true
    matrix: {factor: [2, 3, 4], channels: [3, 4, 8], dtype: [float16, float32], layout: [contiguous, channels_last]}
    args: {self: {shape: [2, $(channels * factor ** 2), 3, 5], dtype: $dtype, layout: $layout}, upscale_factor: $factor}
