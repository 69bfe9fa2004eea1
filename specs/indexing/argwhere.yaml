format: 1
op: argwhere
signature:
  - argwhere(Tensor self) -> Tensor
doc: The position of each element that is not zero, as nonzero gives it.
unspecified:
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
use:
  - {set: crossed, let: {dtypes: [bool, int64, float32, complex64], ranks: [0, 1, 2, 4], sizes: [inner_ones, square, ragged, tiled], values: small}}
  - {set: every_value, sample: 4, let: {dtypes: [int64, float16, float64]}}
  - rare_shapes
  - set: brief_operands
    let: {trials: [], shapes: {rank_5: [[2, 1, 3, 2, 3]]}}
    args: {self: "$(operands[0])"}
scenarios:
  special_values:
    args: {self: {data: [0, -0.0, nan, inf]}}
    expect: [[2], [3]]
