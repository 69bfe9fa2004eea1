format: 1
op: multilabel_margin_loss
signature:
  - multilabel_margin_loss(Tensor self, Tensor target, int reduction=1) -> Tensor
doc: The loss of multilabel_margin_loss_forward alone. The labels of a row end at the first -1.
tolerance: {ulps: 32, reason: "A sum in any order."}
search: {vary: [layouts], reason: "Each target must be a class."}
scenarios:
  reductions:
    sample: 8
    matrix: {dtype: [float32, float64], reduction: [0, 1, 2], layout: [contiguous, transposed, stepped]}
    args:
      self: {shape: [3, 4], dtype: $dtype, layout: $layout}
      target: {data: [[3, 0, -1, 1], [-1, 2, 0, 0], [1, 2, 3, 0]], dtype: int64}
      reduction: $reduction
