format: 1
op: huber_loss_backward
signature:
  - huber_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta) -> Tensor
doc: >
  `grad_output` times `self - target` held within `delta`, over the number of elements for the mean.
tolerance:
  ulps: {default: 4, float16: 3, bfloat16: 3}
  reason: A difference and two factors, in any order. torch rounds each step in half types.
unspecified:
  - {kind: signed_zero, reason: The sign of a zero follows from the formula.}
use:
  - {set: loss_backward, args: {delta: 1.5}}
scenarios:
  example:
    args: {grad_output: {data: 3}, self: {data: [1, 2, 6]}, target: {data: [1, 1.5, 3]}, reduction: 1, delta: 2}
    expect: [0, 0.5, 2]
  where_the_pieces_meet:
    matrix: {dtype: floating}
    args:
      grad_output: {shape: [35], dtype: $dtype}
      self: {data: [1, 2.5, -0.5, 1.25, 9], shape: [35], dtype: $dtype}
      target: {data: 1, shape: [35], dtype: $dtype}
      reduction: 0
      delta: 1.5
