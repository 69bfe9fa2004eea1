format: 1
op: multilabel_margin_loss
signature:
  - multilabel_margin_loss(Tensor self, Tensor target, int reduction=1) -> Tensor
doc: The loss of multilabel_margin_loss_forward alone. The labels of a row end at the first -1.
tolerance: {ulps: 32, reason: "A sum in any order."}
search: {vary: [layouts], reason: "Each target must be a class."}
use:
  - set: brief_operands
    let: {trials: [infinite_element], shapes: {usual: [[5, 3]], empty: [[0, 3]], long: [[259, 3]]}}
    args:
      self: "$(operands[0])"
      target: {data: "$([1, -1, 0] if sizes[0][0] else [])", shape: "$(sizes[0])", dtype: int64}
      reduction: 0
scenarios:
  reductions:
    sample: 8
    matrix: {dtype: [float32, float64], reduction: [0, 1, 2], layout: [contiguous, transposed, stepped]}
    args:
      self: {shape: [3, 4], dtype: $dtype, layout: $layout}
      target: {data: [[3, 0, -1, 1], [-1, 2, 0, 0], [1, 2, 3, 0]], dtype: int64}
      reduction: $reduction
  target_does_not_fit:
    args: {self: {shape: [2, 3]}, target: {data: 0, shape: [2, 4], dtype: int64}}
    raises: the target must have the shape of the input
  no_batch:
    matrix: {reduction: [0, 1]}
    args: {self: {shape: [4]}, target: {data: [3, 0, -1, 1], dtype: int64}, reduction: $reduction}
