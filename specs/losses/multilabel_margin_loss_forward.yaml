format: 1
op: multilabel_margin_loss_forward
signature:
  - multilabel_margin_loss_forward(Tensor self, Tensor target, int reduction) -> (Tensor output, Tensor is_target)
doc: >-
  The sum of `max(0, 1 - x[y] + x[i])` over the targets y and the other classes i, divided by the number
  of classes; and a mask of the targets. A row of targets ends at its first -1.
tolerance: {ulps: 64, scale: "4", reason: A sum in any order of differences that cancel.}
gradients: {results: [0], reason: The mask has none.}
search: {vary: [layouts, values], reason: The targets must fit the scores.}
scenarios:
  crossed:
    doc: Each pair of values from two axes meets in some case.
    pairwise: true
    matrix: {dtype: [float32, float64], sizes: [[5], [1, 1], [4, 4], [7, 35], [259, 3]], layout: crossed, target_layout: [contiguous, transposed], reduction: [0, 1, 2]}
    args:
      self: {shape: $sizes, dtype: $dtype, layout: $layout}
      target: {shape: $sizes, dtype: int64, layout: $target_layout, range: [-1, "$(sizes[-1] - 1)"], every: {4: -1}}
      reduction: $reduction
  example:
    args: {self: {data: [1, 2, 4, 8]}, target: {data: [3, 0, -1, 1], dtype: int64}, reduction: 1}
    expect: {data: [1.5, [1, 0, 0, 1]]}
  infinite_score:
    args: {self: {data: [[1, inf]]}, target: {data: [[0, -1]], dtype: int64}, reduction: 0}
  target_out_of_range:
    matrix: {value: [2, -2]}
    args: {self: {shape: [2]}, target: {data: [$value, 0], dtype: int64}, reduction: 1}
    raises: a target is a class or -1
  empty_batch:
    args: {self: {shape: [0, 3]}, target: {shape: [0, 3], dtype: int64}, reduction: 0}
  zero_dim:
    args: {self: {data: 2}, target: {data: 0, dtype: int64}, reduction: 1}
  nan_score:
    doc: A margin of NaN is not above zero, so it adds nothing.
    requires: cpu
    args: {self: {data: [[0.5, nan]]}, target: {data: [[0, -1]], dtype: int64}, reduction: 0}
