format: 1
op: all
signature:
  - all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
  - all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
  - all(Tensor self) -> Tensor
  - all.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
doc: >-
  Whether no element along `dim` is zero. The result is bool, but uint8 for a uint8 input. Unlike
  other reductions, an empty list of dims reduces none.
laws:
  no_element_is_zero: equal(out, self != 0 if dim == [] else all(self != 0, dim, bool(keepdim)))
  bool_but_for_uint8: dtype(out) == ('uint8' if dtype(self) == 'uint8' else 'bool')
use:
  - {set: crossed_reduction_out, let: {result: "$('uint8' if dtype == 'uint8' else 'bool')"}}
  - set: reduction
    let: &bits {usual: [bool, int32], bounds: [0, 1], ground: 1, needle: 0, identity: 1}
    skip: {channels_of_an_image: &masks see nearly_full_masks_of_images, each_dim_of_whole_tiles: *masks}
  - {set: reduction_whole, let: *bits, overload: default}
  - set: reduction_dims
    let: {usual: [bool, int32], bounds: [0, 9]}
    skip: {planes_and_frames_of_a_video: *masks, statistics_of_feature_maps: *masks}
  - reduction_special
  - {set: shape_out, let: {dtypes: [bool], result: bool}, args: {self: {shape: [3, 2, 4], dtype: $dtype}, dim: 1}}
  - set: crossed_reduction
    let:
      dims: [0, 1, -2, -1, [0, -1], [1, 2], null]
      values: mixed
      domain: [1, 1]
      marks: "$({} if 0 in shape else {-1: 0})"
  - {set: crossed, prefix: whole_, overload: default, let: {sizes: [ragged, tiled, many_rows], domain: [1, 1], marks: {-1: $(rank % 2)}}}
scenarios:
  rows:
    args: {self: {data: [[1, 0], [3, -3]], dtype: int32}, dim: 1}
    expect: {data: [false, true], dtype: bool}
  is_not_a_product:
    doc: These multiply to zero, by wrapping around or by underflow.
    matrix: {dtype: [uint8, int64, float16, float32]}
    args: {self: {data: $(tiny(dtype) if category(dtype) == 'floating' else 2), shape: [67], dtype: $dtype}, dim: 0}
    expect: 1
  few_zeros_among_several_dims:
    doc: Only some slices hold a zero, so that a wrong choice of dims shows.
    sample: 12
    matrix: {dtype: [bool, half, float32], layout: [contiguous, channels_last], dim: [[1], [0, 1], [2, 3], [3, 0], [0, 2, 3]], keepdim: [false, true]}
    args:
      self: {data: 1, set: {7: 0, 58: 0, -1: 0}, shape: [3, 4, 2, 5], dtype: $dtype, layout: $layout}
      dim: $dim
      keepdim: $keepdim
  one_false_in_a_long_slice:
    doc: A later block must not overwrite what the first has found.
    matrix: {size: [1031, 66001], dim: [0, 1, null]}
    args: {self: {data: 1, set: {0: 0}, shape: "$([size, 2] if dim == 0 else [2, size])", dtype: bool}, dim: $dim}
  nearly_full_masks_of_images:
    doc: Ports pack the bits of a tile or of the channels, and must keep the slices apart.
    matrix: {shape: [[2, 19, 3, 5], [2, 3, 32, 64], [2, 3, 2, 4, 3]], dim: [[1], [2], [3], [-2, -1], [0, 2, 3]]}
    args: {self: {shape: $shape, dtype: bool, trues: $(int(prod(shape)) - 2)}, dim: $dim, keepdim: $(len(dim) == 1)}
