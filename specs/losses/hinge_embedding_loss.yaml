format: 1
op: hinge_embedding_loss
signature:
  - hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int reduction=1) -> Tensor
doc: The input where the target is 1, and `max(0, margin - self)` where it is -1.
tolerance:
  ulps: 64
  scale: maximum(abs(out), 1)
  reason: Terms of about 1 may cancel, and the sum takes any order.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
use:
  - set: each_operand
    sample: 3
    let: {names: [self], shapes: [[5, 7]], specials: [nan]}
    skip: {one_operand_is_subnormal: the other elements would hide it}
    args: {self: "$(tensors[0])", target: {data: [1, -1], shape: [5, 7]}, reduction: 0}
  - set: brief_operands
    let:
      trials: [infinite_element, subnormal, int64]
      shapes: {usual: [[5, 7]], empty: [[0, 3]], rank_5: [[2, 1, 3, 2, 3]]}
    args: {self: "$(operands[0])", target: {data: 1, shape: "$(sizes[0])"}, reduction: 0}
scenarios:
  crossed:
    pairwise: true
    matrix: {dtype: [float32, float64], shape: [[], [5], [3, 23], [1031]], reduction: [0, 1, 2], margin: [1.0, 0.3, 2.5]}
    args:
      self: {shape: $shape, dtype: $dtype, range: [0, 3]}
      target: {data: "$([1, -1, -1][:int(prod(shape))] if shape else -1)", shape: "$(shape)", dtype: $dtype}
      margin: $margin
      reduction: $reduction
  do_not_broadcast:
    args: {self: {shape: [3]}, target: {data: [1, -1]}}
    raises: paired sizes must be equal, or one of them 1
