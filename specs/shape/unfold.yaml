format: 1
op: unfold
signature:
  - unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)
doc: A view of the windows of `size` along `dimension`, every `step`. The window is a new last dim.
use:
  - set: crossed_dim
    rename: {dim: dimension}
    matrix: {window: [1, 2, 5], step: [1, 2, 7]}
    args: {size: "$(min(window, shape[dim]))", step: $step}
  - {set: rare_shapes, let: {shapes: [[], [3, 0]]}, args: {dimension: 0, size: 1, step: 1}}
  - {set: every_value, sample: 6, let: {dtypes: [int32, int64, bfloat16]}, args: {dimension: 1, size: 2, step: 1}}
scenarios:
  example:
    args: {self: {data: [1, 2, 3, 4, 5, 6]}, dimension: 0, size: 3, step: 2}
    expect: {data: [[1, 2, 3], [3, 4, 5]], view_of: self}
  bad_window:
    matrix: {window: [[5, 1], [2, 0]]}
    args: {self: {shape: [4]}, dimension: 0, size: "$(window[0])", step: "$(window[1])"}
    raises: a window must fit, and the step is positive
  audio_frames:
    matrix: {window: [[400, 160], [16, 10], [64, 64]]}
    args: {self: {shape: [2, 1031]}, dimension: -1, size: "$(window[0])", step: "$(window[1])"}
  overlapping_windows_along_every_dim:
    doc: A port leaves the window beside its dim, which is right only for the last.
    matrix: {rank: [3, 4], dim: [0, 1, 2, 3], window: [[3, 2], [4, 4]]}
    where: dim < rank
    args: {self: {shape: "$([9 if d == dim else 2 + d for d in range(rank)])"}, dimension: $dim, size: "$(window[0])", step: "$(window[1])"}
