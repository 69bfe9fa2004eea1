format: 1
op: pixel_unshuffle
signature:
  - pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor
doc: The inverse of pixel_shuffle.
unspecified:
  - {kind: stride, where: not is_dense(self), reason: torch keeps channels-last on a CPU but not on every device.}
  - {kind: alias, where: downscale_factor == 1, reason: Some kernels return a view if nothing moves.}
search: {where: numel(self) > 0, reason: torch returns an empty input in its old shape.}
use:
  - set: crossed_shapes
    let: {ranks: [3, 4, 5], sizes: [ones, inner_ones, square, ragged, tiled, wide_rows, many_channels, many_rows]}
    matrix: {factor: [1, 2, 3]}
    where: layout != 'channels_last' or rank == 4    # torch refuses it for volumes
    args: {self: {shape: "$(shape[:-2] + [n * factor for n in shape[-2:]])", dtype: $dtype, layout: $layout}, downscale_factor: $factor}
  - {set: every_value, let: {sizes: [3, 4, 6]}, args: {downscale_factor: 2}}
scenarios:
  example:
    args: {self: {shape: [2, 2, 2], values: arange}, downscale_factor: 2}
    expect: {data: [0, 1, 2, 3, 4, 5, 6, 7], shape: [8, 1, 1]}
  sizes_do_not_divide:
    args: {self: {shape: [1, 4, 3]}, downscale_factor: 2}
    raises: the factor must divide the height and the width
  large_factors:
    matrix: {factor: [4, 8, 16]}
    args: {self: {shape: [1, 2, $(2 * factor), $(3 * factor)]}, downscale_factor: $factor}
  empty_batch:
    args: {self: {shape: [0, 2, 4, 6]}, downscale_factor: 2}
    unspecified:
      - {kind: shape, reason: "torch's CPU kernel returns the old shape, and its CUDA kernel the right one."}
  batches_of_packed_channels:
    doc: With one channel or one image, the two orders of space-to-depth give the same.
    pairwise: true
    matrix: {factor: [2, 3, 4], channels: [3, 4, 8], dtype: [float16, float32], layout: [contiguous, channels_last]}
    args: {self: {shape: [2, $channels, $(3 * factor), $(5 * factor)], dtype: $dtype, layout: $layout}, downscale_factor: $factor}
