format: 1
set: pooling_adaptive_backward
doc: Adds each element of `grad_output` to the place that `indices` names, which is the last of its window.
let: {dims: 2}
scenarios:
  windows:
    sample: 16
    matrix:
      mark: [1, nan, inf]
      dtype: floating
      resize: {shrunk: [[4, 7, 11], [2, 3, 4]], grown: [[1, 2, 3], [2, 5, 4]], whole: [[2, 3, 35], [1, 1, 1]]}
      batch: [[], [2]]
      layout: [contiguous, transposed, channels_last]
      gradient_layout: [contiguous, stepped, expanded]
    let:
      old: $([1] * (3 - dims) + resize[0][-dims:])
      new: $([1] * (3 - dims) + resize[1][-dims:])
      ends: $([ceil(tensor(range(1, m + 1)) * n / m) - 1 for n, m in zip(old, new)])
    args:
      grad_output: {shape: "$(batch + [3] + new[-dims:])", dtype: $dtype, set: {-1: $mark}, layout: $gradient_layout, values: small}
      self: {shape: "$(batch + [3] + old[-dims:])", dtype: $dtype, layout: $layout}
      indices:
        shape: $(shape(grad_output))
        dtype: int64
        data: $((reshape(ends[0], [-1, 1, 1]) * old[1] + reshape(ends[1], [-1, 1])) * old[2] + ends[2])
    where: layout != 'channels_last' or batch
  one_window_for_each_element:
    doc: Where no size changes, the gradient passes through.
    matrix: {leading: [[1], [3], [1, 2]]}
    args:
      grad_output: {shape: "$(leading + [2, 3, 4][-dims:])"}
      self: {shape: $(shape(grad_output))}
      indices: {shape: $(shape(grad_output)), dtype: int64, data: "$(range(int(prod([2, 3, 4][-dims:]))))"}
