format: 1
set: fourier_brief
doc: Unusual values, layouts and shapes for a transform along the last dim of `self`.
use:
  - set: brief_operands
    let:
      trials: [subnormal, float32, float64, int64, stepped, offset]
      shapes: {usual: [[3, 8]], rank_5: [[2, 1, 3, 2, 4]], long: [[67, 8]]}
    args: {self: "$(operands[0])"}
scenarios:
  not_finite_in_one_row:
    doc: Rows are transformed apart.
    sample: 2
    matrix: {value: [nan, inf]}
    args: {self: {shape: [2, 5], set: {0: $value}}}
    unspecified: {kind: value, where: "any(~isfinite(out), -1, true)", reason: It depends on the algorithm.}
    laws: {stays_in_its_row: "any(~isfinite(out), -1) == tensor([true, false])"}
