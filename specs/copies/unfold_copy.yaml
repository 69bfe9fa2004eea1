format: 1
op: unfold_copy
signature:
  - unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor
doc: As unfold, but the result is a contiguous copy.
use:
  - set: view_copy
    let: {ranks: [1, 2, 3, 4, 5]}
    matrix: {dim: [0, -1], step: [1, 3]}
    args: {dimension: $dim, size: "$(min(2, shape[dim]))", step: $step}
scenarios:
  wide_windows:
    matrix: {window: [[16, 10], [35, 1], [5, 17]]}
    args: {self: {shape: [2, 67, 3]}, dimension: -2, size: "$(window[0])", step: "$(window[1])"}
  bad_window:
    matrix: {window: [[5, 1], [2, 0]]}
    args: {self: {shape: [4]}, dimension: 0, size: "$(window[0])", step: "$(window[1])"}
    raises: a window must fit, and the step is positive
  patches:
    matrix: {dimension: [1, 2], step: [1, 3], dtype: [float16, float32]}
    args: {self: {shape: [2, 7, 7, 3], dtype: $dtype}, dimension: $dimension, size: 3, step: $step}
