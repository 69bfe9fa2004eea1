format: 1
op: multi_margin_loss
signature:
  - multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=1) -> Tensor
doc: The mean over the classes i other than the target y of `weight[y] * max(0, margin - x[y] + x[i]) ** p`.
tolerance: {ulps: 32, scale: "4", reason: A sum in any order of differences that cancel.}
search:
  vary: [layouts, values, arguments]
  where: numel(self) > 0 or reduction == 0
  reason: The targets must fit the scores. torch leaves the sum of an empty batch uninitialised.
gradients: {of: [self], reason: The weights have none.}
scenarios:
  crossed:
    doc: Each pair of values from two axes meets in some case.
    pairwise: true
    matrix:
      dtype: [float32, float64]
      sizes: [[1, 1], [4, 4], [7, 35], [259, 3], [0, 3]]
      layout: crossed
      p: [1, 2]
      margin: [1, 0.3]
      weighted: [false, true]
      reduction: [0, 1, 2]
    args:
      self: {shape: $sizes, dtype: $dtype, layout: $layout}
      target: {shape: "$(sizes[:1])", dtype: int64, range: [0, "$(sizes[1] - 1)"]}
      p: $p
      margin: $margin
      weight: "$({'shape': sizes[1:], 'dtype': dtype, 'values': 'positive'} if weighted else null)"
      reduction: $reduction
  example:
    args: {self: {data: [1, 2, 4, -inf]}, target: {data: 1, dtype: int64}}
    expect: 0.75
  infinite_score:
    args: {self: {data: [[1, inf]]}, target: {data: [0], dtype: int64}}
  bad_arguments:
    matrix: {call: {target: [3, 1], power: [0, 3]}}
    args: {self: {shape: [1, 3]}, target: {data: "$(call[:1])", dtype: int64}, p: "$(call[1])"}
    raises: a target is a class, and p is 1 or 2
  nan_weight:
    args: {self: {data: [[1, 2]]}, target: {data: [0], dtype: int64}, weight: {data: [nan, 1]}}
  subnormal_weight:
    args: {self: {data: [[1, 2]]}, target: {data: [0], dtype: int64}, weight: {data: [1e-38, 1]}}
    tolerance: {ulps: 2, reason: A product and a quotient.}
  classes_past_one_block:
    doc: Each thread then takes several classes.
    matrix: {p: [1, 2], weighted: [false, true], reduction: [0, 1, 2]}
    args:
      self: {shape: [3, 131], values: small}
      target: {data: [0, 130, 64], dtype: int64}
      p: $p
      weight: "$({'data': [0.5, 2, 1], 'shape': [131]} if weighted else null)"
      reduction: $reduction
