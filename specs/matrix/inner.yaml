format: 1
op: inner
signature:
  - inner(Tensor self, Tensor other) -> Tensor
doc: Sums the products over the last dims, without conjugating. A 0-d operand is a factor.
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and FMA are free.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
use:
  - set: each_operand
    sample: 3
    let: {names: [self, other], shapes: [[5, 7], [4, 7]], specials: [nan, inf]}
    skip: {one_operand_is_subnormal: the other elements would hide it}
    args: {self: "$(tensors[0])", other: "$(tensors[1])"}
  - set: brief_operands
    let:
      trials: [subnormal, float64, int64]
      shapes: {usual: [[5, 7], [3, 7]], empty: [[2, 0], [3, 0]], rank_5: [[2, 1, 3, 2, 3], [3]], long: [[17, 3], [19, 3]]}
    args: {self: "$(operands[0])", other: "$(operands[1])"}
scenarios:
  crossed:
    pairwise: true
    matrix:
      dtype: [int64, bfloat16, float32, complex64]
      layout: [contiguous, transposed, stepped]
      call:
        vectors: [[35], [35]]
        matrices: [[3, 3], [3, 3]]
        batches: [[2, 3, 5], [4, 2, 5]]
        factor: [[2, 3], []]
    args:
      self: {shape: "$(call[0])", dtype: $dtype, layout: $layout, values: small}
      other: {shape: "$(call[1])", dtype: $dtype, values: small}
  do_not_fit:
    args: {self: {shape: [2, 3]}, other: {shape: [4, 2]}}
    raises: the sizes that are summed over must be equal
  other_has_more_dims:
    doc: The dims of `self` still come first.
    matrix: {shape: [[], [3], [2, 3]]}
    args: {self: {shape: $shape, values: small}, other: {shape: [2, 2, 3], values: small}}
