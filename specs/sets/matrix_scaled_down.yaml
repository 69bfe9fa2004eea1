format: 1
set: matrix_scaled_down
doc: >-
  A product that float16 cannot hold, and an `alpha` that brings it back, as for the scores of
  attention. The spec makes its operands from the variables `left` and `right`.
let: {batch: []}
scenarios:
  product_leaves_float16:
    doc: It is kept in float32 until `alpha` has been applied.
    sample: 4
    matrix: {sizes: [[3, 4, 5], [32, 64, 32]], level: [512, 0.0001220703125], beta: [0, 1]}
    let:
      dtype: float16
      left: {shape: "$(batch + sizes[:2])", dtype: $dtype, range: [$level, $(2 * level)]}
      right: {shape: "$(batch + sizes[1:])", dtype: $dtype, range: [$level, $(2 * level)]}
    args:
      self: {data: 0, dtype: $dtype}
      beta: $beta
      alpha: $(1 / 4096 if level > 1 else 4096)
