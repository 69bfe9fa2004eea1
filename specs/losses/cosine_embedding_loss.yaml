format: 1
op: cosine_embedding_loss
signature:
  - cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=1) -> Tensor
doc: One less the cosine where the target is 1, and `max(0, cosine - margin)` where it is -1.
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
    let: {names: [input1, input2], shapes: [[3, 7], [3, 7]], specials: [nan]}
    skip: {one_operand_is_subnormal: the other elements would hide it}
    args: {input1: "$(tensors[0])", input2: "$(tensors[1])", target: {data: [1, -1, 1]}, reduction: 0}
  - set: brief_operands
    let: {trials: [infinite_element], shapes: {usual: [[5, 7], [5, 7]], empty: [[0, 3], [0, 3]]}}
    args: {input1: "$(operands[0])", input2: "$(operands[1])", target: {data: 1, shape: "$(sizes[0][:1])"}, reduction: 0}
scenarios:
  crossed:
    pairwise: true
    matrix: {dtype: [float32, float64], shape: [[5], [7, 23], [259, 3]], reduction: [0, 1, 2], margin: [0.0, 0.3, -0.5]}
    args:
      input1: {shape: $shape, dtype: $dtype}
      input2: {shape: $shape, dtype: $dtype}
      target: {data: "$([1, -1, -1][:int(prod(shape[:-1]))] if shape[:-1] else -1)", shape: "$(shape[:-1])", dtype: $dtype}
      margin: $margin
      reduction: $reduction
  matrix_of_targets:
    args: {input1: {shape: [2, 3]}, input2: {shape: [2, 3]}, target: {data: 1, shape: [2, 3]}}
    raises: there is one target for each pair of rows
