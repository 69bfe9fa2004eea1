format: 1
op: any
signature:
  - any(Tensor self) -> Tensor
  - any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
  - any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
  - any.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - any.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
  - any.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
doc: >-
  Whether any element along `dim` is not zero. The result is bool, but uint8 for a uint8 input.
  Unlike other reductions, an empty list of dims reduces none.
laws:
  some_element_is_not_zero: equal(out, self != 0 if dim == [] else any(self != 0, dim, bool(keepdim)))
  bool_but_for_uint8: dtype(out) == ('uint8' if dtype(self) == 'uint8' else 'bool')
use:
  - {set: crossed_reduction_out, let: {result: "$('uint8' if dtype == 'uint8' else 'bool')"}}
  - set: reduction
    let: &bits {usual: [bool, int32], bounds: [0, 1]}
    skip: {channels_of_an_image: &masks see sparse_masks_of_images, each_dim_of_whole_tiles: *masks}
  - {set: reduction_whole, let: *bits}
  - set: reduction_dims
    let: *bits
    skip: {planes_and_frames_of_a_video: *masks, statistics_of_feature_maps: *masks}
  - reduction_special
  - set: shape_out
    let: &out {dtypes: [bool], result: bool}
    args: {self: {shape: [3, 2, 4], dtype: $dtype}, dim: 1}
  - set: shape_out
    prefix: dims_
    let: *out
    args: {self: {shape: [3, 2, 4, 1], dtype: $dtype}, dim: [1, 3]}
  - set: shape_out
    prefix: whole_
    let: {dtypes: [bool], result: bool, sizes: []}
    args: {self: {data: [0, 0], dtype: $dtype}}
  - set: crossed_reduction
    let:
      dims: [0, 1, -2, -1, [0, -1], [1, 2], null]
      values: mixed
      domain: [0, 0]
      marks: "$({} if 0 in shape else {-1: 1})"
  - {set: crossed, prefix: whole_, let: {sizes: [ragged, tiled, many_rows], domain: [0, 0], marks: {-1: $(rank % 2)}}}
scenarios:
  rows:
    args: {self: {data: [[0, 0], [0, -2], [3, -3]], dtype: int32}, dim: 1}
    expect: {data: [false, true, true], dtype: bool}
  one_special_value:
    doc: NaN, a subnormal, and an integer whose low bits are zero all count. -0.0 does not.
    matrix: {dtype: all, dim: {one: 1, listed: [1]}}
    args:
      self:
        data: "$([[0, x] for x in special(dtype) + ([1j] if category(dtype) == 'complex' else [])])"
        dtype: $dtype
      dim: $dim
  whole_of_one_special_value:
    matrix:
      dtype: [int64, floating]
      value: {smallest: '$(next_up(0, dtype))', negative: -1, low_bits_zero: min, minus_zero: -0.0}
    args: {self: {data: [0, $value, 0], dtype: $dtype}}
  whole_of_nan:
    matrix: {dtype: [float32, complex64]}
    args: {self: {data: [0, nan, 0], dtype: $dtype}}
    expect: true
  many_slices_of_several_dims:
    args: {self: {shape: [2, 1031, 1], dtype: bool}, dim: [0, 2]}
  is_not_a_sum:
    doc: These add up to zero, or wrap around to it.
    matrix: {dtype: [bool, uint8, int8, float32], dim: {one: 0, listed: [0]}}
    args:
      self: {data: '$([1, -1] if lowest(dtype) else 1)', shape: [256], dtype: $dtype}
      dim: $dim
    expect: 1
  whole_is_not_a_sum:
    matrix: {dtype: [bool, uint8, int8, float32]}
    args:
      self: {data: '$([1, -1] if lowest(dtype) else 1)', shape: [256], dtype: $dtype}
    expect: 1
  few_set_among_several_dims:
    matrix:
      dtype: [bool, float32]
      layout: [contiguous, transposed, stepped, channels_last]
      dim: [[0, 1], [2, 3], [3, 0], [1, -1], [0, 2, 3]]
    args:
      self: {data: 0, set: {7: 1, 58: 1, -1: 1}, shape: [3, 4, 2, 5], dtype: $dtype, layout: $layout}
      dim: $dim
  long_among_several_dims:
    matrix: {size: [33, 2051, 33001]}
    args: {self: {data: 0, set: {-1: 1}, shape: [2, 2, $size], dtype: bool}, dim: [0, 2]}
    expect: [false, true]
  no_dims_means_all:
    overload: dims
    matrix: {keepdim: [false, true], last: [0, 1], shape: [[2, 3], [0, 3]]}
    args: {self: {data: 0, set: '$({-1: last} if shape[0] else {})', shape: $shape}, keepdim: $keepdim}
  last_of_many_decides:
    large: true
    matrix: {count: [16777220, 2147483652]}
    args: {self: {data: false, shape: [$count], dtype: bool, set: {-1: true}}}
    expect: {data: true, shape: []}
  one_true_in_a_long_slice:
    doc: A later block must not overwrite what the first has found.
    matrix: {size: [1031, 66001], dim: [0, 1, null]}
    args: {self: {data: 0, set: {0: 1}, shape: "$([size, 2] if dim == 0 else [2, size])", dtype: bool}, dim: $dim}
  sparse_masks_of_images:
    doc: Ports pack the bits of a tile or of the channels, and must keep the slices apart.
    matrix: {shape: [[2, 19, 3, 5], [2, 3, 32, 64], [2, 3, 2, 4, 3]], dim: [[1], [2], [3], [-2, -1], [0, 2, 3]]}
    args: {self: {shape: $shape, dtype: bool, trues: 2}, dim: $dim, keepdim: $(len(dim) == 1)}
