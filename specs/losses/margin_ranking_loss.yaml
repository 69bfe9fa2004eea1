format: 1
op: margin_ranking_loss
signature:
  - margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=1) -> Tensor
doc: "`max(0, margin - target * (input1 - input2))`."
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
    let: {names: [input1, input2, target], shapes: [[5, 7], [5, 7], [5, 7]], specials: [nan]}
    skip: {one_operand_is_subnormal: the other elements would hide it}
    args: {input1: "$(tensors[0])", input2: "$(tensors[1])", target: "$(tensors[2])", reduction: 0}
  - set: brief_operands
    let:
      trials: [infinite_element, all_subnormal, int64]
      shapes: {usual: [[5, 7], [5, 7]], empty: [[0, 3], [0, 3]], rank_5: [[2, 1, 3, 2, 3], [2, 1, 3, 2, 3]]}
    args: {input1: "$(operands[0])", input2: "$(operands[1])", target: {data: -1, shape: "$(sizes[0])"}, reduction: 0}
scenarios:
  crossed:
    pairwise: true
    matrix: {dtype: [float32, float64], shape: [[], [5], [3, 23], [1031]], reduction: [0, 1, 2], margin: [0.0, 0.7, -0.5]}
    args:
      input1: {shape: $shape, dtype: $dtype}
      input2: {shape: $shape, dtype: $dtype}
      target: {data: "$([1, -1, -1][:int(prod(shape))] if shape else -1)", shape: "$(shape)", dtype: $dtype}
      margin: $margin
      reduction: $reduction
  do_not_broadcast:
    args: {input1: {shape: [3]}, input2: {shape: [3]}, target: {data: [1, -1]}}
    raises: paired sizes must be equal, or one of them 1
