format: 1
op: binary_cross_entropy_with_logits
signature:
  - binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=1) -> Tensor
doc: >
  binary_cross_entropy of sigmoid(x), without the overflow. `pos_weight` scales the term of the
  positive class.
tolerance:
  ulps: {default: 12, float16: 3, bfloat16: 3}
  scale: abs(self) if reduction == 0 else 0
  reason: >
    (1 - target) * x and log_sigmoid(x) cancel below zero. torch rounds each step in half types.
unspecified:
  - {kind: signed_zero, reason: The sign of a zero follows from the formula.}
gradients: {of: [self, target], reason: The weights have none.}
use:
  - {set: loss, let: {targets: {range: [0, 1]}}}
  - set: each_operand
    let: {names: [weight], shapes: [[5, 7]], subnormal: [weight]}
    args:
      self: {shape: [5, 7], dtype: $dtype, range: [0.1, 0.9]}
      target: {shape: [5, 7], dtype: $dtype, range: [0.1, 0.9]}
      weight: $(tensors[0])
      reduction: 0
  - set: each_operand
    prefix: positive_
    let: {names: [target, pos_weight], shapes: [[5, 7], [7]], domain: [0.1, 0.9], specials: [nan]}
    skip: {one_operand_is_subnormal: the other term would hide it}
    args: {self: {shape: [5, 7]}, target: "$(tensors[0])", pos_weight: "$(tensors[1])", reduction: 0}
  - set: mixed_dtypes
    let: {names: [self, target, weight, pos_weight], shapes: [[3, 19], [3, 19], [3, 1], [19]], odd: [weight, pos_weight]}
    matrix: {reduction: [0, 1]}
    args: {self: "$(tensors[0])", target: "$(tensors[1])", weight: "$(tensors[2])", pos_weight: "$(tensors[3])", reduction: $reduction}
scenarios:
  example:
    args: {self: {data: [0, 1000, -1000, 1000]}, target: {data: [1, 0, 1, 1]}, reduction: 0}
    expect: [0.6931471805599453, 1000, 1000, 0]
  mean_unless_told:
    args: {self: {shape: [3, 4]}, target: {shape: [3, 4], range: [0.05, 0.95]}}
    expect: {shape: []}
  weights:
    doc: They broadcast, and the mean still divides by the number of elements.
    matrix: {weight_shape: [[4, 4], [4], [4, 1]], reduction: [0, 1]}
    args:
      self: {shape: [4, 4]}
      target: {shape: [4, 4], range: [0, 1]}
      weight: {shape: $weight_shape, values: positive}
      pos_weight: {shape: [4], values: positive}
      reduction: $reduction
  large_scores_with_a_positive_weight:
    args: {self: {data: [[-200], [-20], [0], [20], [200]], shape: [5, 3], strides: [1, 0]}, target: {data: [0, 0.25, 1], shape: [5, 3]}, pos_weight: {data: [0.5, 3, 7]}, reduction: 2}
  weighted_sum:
    args: {self: {shape: [4, 4]}, target: {shape: [4, 4], range: [0, 1]}, weight: {shape: [4, 1], values: positive}, reduction: 2}
  weights_of_any_shape:
    doc: Either weight may come alone, and broadcasts from the last dim, not along the channels.
    pairwise: true
    matrix:
      dtype: [half, float32]
      weight_shape: [null, [1], [3], [3, 1], [3, 3, 3]]
      positive_shape: [null, [1], [3], [3, 1, 1]]
      reduction: [0, 1, 2]
    args:
      self: {shape: [3, 3, 3], dtype: $dtype}
      target: {shape: [3, 3, 3], dtype: $dtype, range: [0.25, 0.75]}
      weight: "$({'shape': weight_shape, 'dtype': dtype, 'range': [0.25, 1]} if weight_shape else null)"
      pos_weight: "$({'shape': positive_shape, 'dtype': dtype, 'range': [0.5, 2]} if positive_shape else null)"
      reduction: $reduction
  confident_half_types:
    doc: The sigmoid of these rounds to 0 or 1, and exp overflows float16.
    matrix: {dtype: half, label: [0, 1]}
    args: {self: {data: [-90, -20, -12, 12, 20, 90], dtype: $dtype}, target: {data: $label, shape: [6], dtype: $dtype}, reduction: 0}
  large_scores_with_each_option:
    doc: Weights and reductions take another formula, in which exp overflows.
    matrix: {weighted: [false, true], positive: [false, true], reduction: [0, 1, 2]}
    args:
      self: {data: [[-120, 95, -30], [120, -95, 30]]}
      target: {data: [[1, 0, 0.5], [0.25, 1, 0]]}
      weight: "$({'data': [[0.5], [1]]} if weighted else null)"
      pos_weight: "$({'data': [2, 0.5, 1]} if positive else null)"
      reduction: $reduction
