format: 1
set: loss_of_differences
doc: A loss that depends on `self - target` alone.
use:
  - loss
  - set: mixed_dtypes
    let: {names: [self, target], odd: [target]}
    matrix: {reduction: [0, 1]}
    args: {self: "$(tensors[0])", target: "$(tensors[1])", reduction: $reduction}
scenarios:
  differences:
    doc: Zero, the points where the pieces meet, and infinities.
    matrix: {dtype: floating}
    args:
      self: {data: [1, 0, 2, 1.5, 0.5, 3, -1, inf, -inf, 200], shape: [35], dtype: $dtype}
      target: {data: 1, shape: [35], dtype: $dtype}
      reduction: 0
  broadcasting:
    doc: The mean is over the broadcast shape.
    matrix: {shapes: {outer: [[4, 1], [4]], row: [[3, 4], [4]]}, reduction: [0, 1]}
    args: {self: {shape: "$(shapes[0])"}, target: {shape: "$(shapes[1])"}, reduction: $reduction}
  equal_infinities:
    doc: Their difference is NaN, not zero.
    args: {self: {data: [inf, 1, -inf], shape: [35]}, target: {data: [inf, 3, -inf], shape: [35]}, reduction: 0}
  sum_outgrows_float16:
    doc: The mean fits, since the terms are added in float32.
    args: {self: {data: 40, shape: [4099], dtype: float16}, target: {data: 0, shape: [4099], dtype: float16}, reduction: 1}
