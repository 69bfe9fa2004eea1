format: 1
set: sampling_any_rank
doc: As `sampling_resize`, over `dims` spatial dims.
let: {dims: 1, dtypes: floating}
use:
  - set: crossed_image
    let: {dims: $dims, dtypes: $dtypes}
    rename: {self: input}
    matrix: {to: [same, double, half]}
    where: rank == dims + 2 and (to == 'same' or not long)
    args:
      output_size: "$([{'same': n, 'double': 2 * n, 'half': (n + 1) // 2}[to] for n in shape[2:]])"
      scale_factors: null
scenarios:
  sizes:
    matrix: {dtype: $dtypes, resize: {grown: [[2, 3, 5], [3, 7, 8]], shrunk: [[5, 7, 11], [2, 3, 4]], from_one: [[1, 1, 1], [2, 3, 2]], to_one: [[2, 4, 5], [1, 1, 1]]}}
    args: {input: {shape: "$([2, 3] + resize[0][-dims:])", dtype: $dtype}, output_size: "$(resize[1][-dims:])", scale_factors: null}
  scale_factors:
    doc: The size is rounded down, but positions follow the factor as given.
    matrix: {factors: [[2, 2, 2], [1.5, 2.3, 1.7], [0.7, 1.9, 0.75]]}
    args: {input: {shape: "$([1, 2] + [3, 5, 7][-dims:])"}, output_size: null, scale_factors: "$(factors[-dims:])"}
  by_size:
    args: {self: {shape: "$([1, 2] + [3, 5, 8][-dims:])"}, output_size: "$([4, 11, 13][-dims:])"}
  wrong_rank:
    args: {input: {shape: "$([3] * (dims + 1))"}, output_size: "$([5] * dims)", scale_factors: null}
    raises: the input has a batch, channels and the spatial dims
  large_factor:
    doc: Each pixel has many samples, all of which its gradient must gather.
    args: {input: {shape: "$([1, 2] + [2, 2, 3][-dims:])"}, output_size: null, scale_factors: "$([1, 1, 12][-dims:])"}
  far_from_the_same_size:
    doc: Odd sizes keep every position clear of the border between two elements.
    matrix: {resize: [[7, 56], [37, 16], [23, 64], [225, 8], [19, 300]]}
    args: {input: {shape: "$([1, 2] + [2, 3, resize[0]][-dims:])"}, output_size: "$([2, 12, resize[1]][-dims:])", scale_factors: null}
  factor_that_changes_no_size:
    args: {input: {shape: "$([1, 2] + [3, 4, 7][-dims:])"}, output_size: null, scale_factors: "$([1.2, 1.02, 1.1][-dims:])"}
  factors_in_each_dtype:
    doc: A factor that is rounded to the input's dtype moves the samples, and an odd size is not exactly halved.
    pairwise: true
    matrix: {dtype: $dtypes, factors: [[0.79, 0.61, 0.43], [0.5, 0.5, 0.5], [1, 2, 2], [1.63, 1, 2.37]]}
    args: {input: {shape: "$([1, 2] + [3, 5, 39][-dims:])", dtype: $dtype}, output_size: null, scale_factors: "$(factors[-dims:])"}
  some_axes_of_a_batch:
    doc: Separable kernels skip the pass for an axis that keeps its size, and must still step over the batch and the channels.
    pairwise: true
    matrix:
      size: [[2, 8, 16], [4, 4, 8], [2, 4, 4], [2, 2, 8], [1, 2, 4], [2, 8, 2]]
      channels: [3, 32]
      layout: [contiguous, channels_last]
      dtype: $dtypes
    where: dims > 1 and dtype in ['float16', 'float32']
    args: {input: {shape: "$([2, channels] + [2, 4, 8][-dims:])", dtype: $dtype, layout: $layout}, output_size: "$(size[-dims:])", scale_factors: null}
  frames_and_samples:
    doc: Vocoders resize by the length of a hop, in either direction, and thumbnails shrink as far.
    matrix: {resize: [[5, 1280], [1281, 4], [257, 65792]], dtype: $dtypes}
    where: dtype in ['float16', 'float32'] and dims < 3 and (dims == 1 or resize[1] == 4)
    args: {input: {shape: "$([2, 3] + [17, resize[0]][-dims:] if resize[1] < 2000 else [1, 1, resize[0]])", dtype: $dtype}, output_size: "$([2, resize[1]][-dims:])", scale_factors: null}
