format: 1
op: triplet_margin_loss
signature:
  - triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0, float p=2.0, float eps=1e-06, bool swap=False, int reduction=1) -> Tensor
doc: How much nearer than `margin` the negative is than the positive. With `swap`, its distance from the positive counts too.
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
    let: {names: [anchor, positive, negative], shapes: [[5, 7], [5, 7], [5, 7]], specials: [nan]}
    skip: {one_operand_is_subnormal: the other elements would hide it}
    args: {anchor: "$(tensors[0])", positive: "$(tensors[1])", negative: "$(tensors[2])", reduction: 0}
  - set: brief_operands
    let:
      trials: [infinite_element, int64]
      shapes: {usual: [[5, 7], [5, 7], [5, 7]], empty: [[0, 3], [0, 3], [0, 3]], zero_dim: [[], [], []], rank_5: [[2, 1, 3, 2, 3], [2, 1, 3, 2, 3], [2, 1, 3, 2, 3]]}
    args: {anchor: "$(operands[1])", positive: "$(operands[0])", negative: "$(operands[2])", p: 1.0, reduction: 0}
scenarios:
  crossed:
    pairwise: true
    matrix: {dtype: [float32, float64], shape: [[5], [7, 11], [259, 3]], reduction: [0, 1, 2], margin: [1.0, 0.3], p: [1.0, 2.0, 3.0], swap: [false, true], eps: [1e-6, 0.25]}
    args:
      anchor: {shape: $shape, dtype: $dtype, range: [-1, 1]}
      positive: {shape: $shape, dtype: $dtype, range: [-1, 1]}
      negative: {shape: $shape, dtype: $dtype, range: [-1, 1]}
      margin: $margin
      p: $p
      eps: $eps
      swap: $swap
      reduction: $reduction
  do_not_broadcast:
    args: {anchor: {shape: [2, 3]}, positive: {shape: [2, 4]}, negative: {shape: [2, 3]}}
    raises: paired sizes must be equal, or one of them 1
  subnormal_distance:
    args:
      anchor: {data: [[0]]}
      positive: {data: [[1e-38]]}
      negative: {data: [[0]]}
      margin: 1e-39
      p: 1.0
      eps: 0.0
      reduction: 0
  swap_at_each_order:
    doc: The distance from the positive to the negative takes `p` too, whatever the reduction.
    matrix: {p: [1.0, 2.0, 3.0], swap: [false, true], reduction: [1, 2]}
    args: {anchor: &points {shape: [9, 5], range: [-1, 1]}, positive: *points, negative: *points, p: $p, swap: $swap, reduction: $reduction}
