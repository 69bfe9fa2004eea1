format: 1
op: pairwise_distance
signature:
  - pairwise_distance(Tensor x1, Tensor x2, float p=2.0, float eps=1e-06, bool keepdim=False) -> Tensor
doc: The p-norm of `x1 - x2 + eps` along the last dim.
tolerance:
  ulps: 64
  scale: largest
  reason: Differences, a sum of their powers in any order, and a root.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
use:
  - set: each_operand
    sample: 3
    let: {names: [x1, x2], shapes: [[5, 7], [5, 7]], specials: [nan, inf]}
    skip: {one_operand_is_subnormal: the other elements would hide it}
    args: {x1: "$(tensors[0])", x2: "$(tensors[1])"}
  - set: brief_operands
    let:
      trials: [infinite_element, all_subnormal, int64]
      shapes: {usual: [[5, 7], [5, 7]], empty: [[0, 3], [0, 3]], zero_dim: [[], [3]], rank_5: [[2, 1, 3, 2, 3], [3]], long: [[259, 3], [3]]}
    args: {x1: "$(operands[0])", x2: "$(operands[1])", p: 1.0, eps: 0.0}
scenarios:
  crossed:
    pairwise: true
    matrix: {dtype: [float32, float64], p: [1.0, 2.0, 3.0, inf], shape: [[19], [4, 19], [2, 1, 19]], eps: [1e-6, 0.5], keepdim: [false, true]}
    args: {x1: {shape: $shape, dtype: $dtype}, x2: {shape: "$(shape[-2:])", dtype: $dtype}, p: $p, eps: $eps, keepdim: $keepdim}
  equal_rows:
    args: {x1: {data: [[0, 0, 0, 0]]}, x2: {data: [[0, 0, 0, 0]]}}
    expect: [2e-6]
  do_not_broadcast:
    args: {x1: {shape: [2, 3]}, x2: {shape: [2, 4]}}
    raises: paired sizes must be equal, or one of them 1
  half_types_and_rare_orders:
    doc: Squares of these differences overflow float16, and an order below 1 is still a sum of powers.
    sample: 9
    matrix: {dtype: [half, float32], p: [2.0, 0.5, -1.0], keepdim: [false, true]}
    args: {x1: {shape: [3, 7], dtype: $dtype, range: [300, 400]}, x2: {shape: [3, 7], dtype: $dtype}, p: $p, keepdim: $keepdim}
  each_order_at_each_rank:
    doc: Each order has a reduction of its own, which must take the last dim and heed `keepdim`.
    matrix: {p: [1.0, 2.0, inf], rank: [1, 2, 3], keepdim: [false, true]}
    args: {x1: &points {shape: "$([4] * rank)"}, x2: *points, p: $p, keepdim: $keepdim}
  ties:
    doc: The elements that tie for the largest or the smallest difference share the gradient.
    matrix: {p: [inf, -inf, 1.0]}
    args: {x1: {data: [[2, 2, 1, 1], [3, -3, 3, 5]]}, x2: {data: 0, shape: [2, 4]}, p: $p, eps: 0.0}
