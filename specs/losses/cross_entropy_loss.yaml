format: 1
op: cross_entropy_loss
signature:
  - cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=1, SymInt ignore_index=-100, float label_smoothing=0.) -> Tensor
doc: >
  nll_loss of log_softmax over dim 1. `target` holds classes, or probabilities of the shape of
  `self`. `label_smoothing` mixes in the uniform distribution.
tolerance:
  ulps: {default: 16, float16: 3, bfloat16: 3}
  scale: "4"
  reason: >
    The log of a sum of exponentials cancels against the largest score. torch rounds each step in
    half types.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients: {of: [self, target], reason: The weights have none.}
use:
  - loss_classes
  - {set: loss_classes, prefix: image_, let: {spatial: [2, 3]}}
  - set: loss_classes
    prefix: smoothed_
    args: {label_smoothing: 0.25}
  - set: mixed_dtypes
    let: {names: [self, target, weight], shapes: [[3, 19], [3, 19], [19]], odd: [target, weight]}
    matrix: {reduction: [0, 1]}
    args: {self: "$(tensors[0])", target: "$(tensors[1])", weight: "$(tensors[2])", reduction: $reduction}
scenarios:
  example:
    args: {self: {data: [[5, 5], [1000, 0]]}, target: {data: [0, 1], dtype: int64}, reduction: 0}
    expect: [0.6931471805599453, 1000]
  no_batch:
    matrix: {reduction: [0, 1, 2]}
    args: {self: {shape: [5]}, target: {data: 3, dtype: int64}, weight: {shape: [5], values: positive}, reduction: $reduction, ignore_index: -100}
  probabilities:
    doc: Here the mean divides by the number of samples, whatever the weights.
    matrix: {shape: [[4], [4, 4], [2, 4, 3]], reduction: [0, 1, 2], smoothing: [0, 0.25], weighted: [false, true]}
    args:
      self: {shape: $shape}
      target: {shape: $shape, range: [0, 0.5]}
      weight: "$({'shape': [4], 'values': 'positive'} if weighted else null)"
      reduction: $reduction
      label_smoothing: $smoothing
  sequences:
    matrix: {shape: [[2, 4, 4], [2, 3, 2, 1, 2]], reduction: [0, 1]}
    args: {self: {shape: $shape}, target: {shape: "$(shape[:1] + shape[2:])", dtype: int64, range: [0, 2]}, reduction: $reduction}
  vocabulary:
    matrix: {dtype: [bfloat16, float32]}
    args: {self: {shape: [2, 66001], dtype: $dtype}, target: {data: [66000, -100], dtype: int64}}
    tolerance:
      ulps: {default: 512, bfloat16: 3}
      reason: Tens of thousands of terms may be added one by one.
  too_much_smoothing:
    args: {self: {shape: [2, 3]}, target: {data: [0, 1], dtype: int64}, label_smoothing: 1.5}
    raises: label_smoothing is at most 1
  masked_and_distant_scores:
    doc: Smoothing gives every class a share, so a masked one makes the loss infinite.
    matrix: {smoothing: [0, 0.1, 1]}
    args: {self: {data: [[1, -inf, 2], [-1000, 0, 1000], [3, 1, 2]]}, target: {data: [0, 1, -100], dtype: int64}, reduction: 0, label_smoothing: $smoothing}
  options_at_each_rank:
    doc: Each rank takes another kernel, and the smoothing term must follow the weights and the ignored class.
    pairwise: true
    matrix:
      dtype: [half, float32]
      shape: [[4], [4, 4], [3, 4, 1], [4, 4, 4], [2, 4, 3, 1], [2, 4, 2, 1, 3]]
      targets: [classes, ignoring_0, probabilities]
      weighted: [false, true]
      smoothing: [0, 0.1, 1]
      reduction: [0, 1, 2]
    where: len(shape) > 1 or targets != 'ignoring_0'
    let:
      classes: {shape: "$(shape[:1] + shape[2:] if len(shape) > 1 else [])", dtype: int64, range: [1, 3], set: "$({1: 0} if len(shape) > 1 else {})"}
      probabilities: {shape: $shape, dtype: $dtype, range: [0, 0.5]}
    args:
      self: {shape: $shape, dtype: $dtype, range: [-2, 2]}
      target: $(probabilities if targets == 'probabilities' else classes)
      weight: "$({'shape': [4], 'dtype': dtype, 'range': [0.5, 1.5]} if weighted else null)"
      reduction: $reduction
      ignore_index: $(0 if targets == 'ignoring_0' else -100)
      label_smoothing: $smoothing
  smoothing_over_a_vocabulary:
    doc: A fused kernel must leave its padding out of the sum of the scores, and out of their number.
    matrix: {dtype: [bfloat16, float32], classes: [67, 1031]}
    args: {self: {shape: [3, $classes], dtype: $dtype, range: [-9, -5]}, target: {data: [0, -100, $(classes - 1)], dtype: int64}, reduction: 0, label_smoothing: 0.5}
  options_of_images:
    doc: The weights lie along the classes, though any other dim of that size would fit them.
    matrix: {rank: [3, 4, 5], soft: [false, true], weighted: [false, true], smoothing: [0, 0.25], reduction: [0, 1]}
    args:
      self: {shape: "$([3] * rank)"}
      target: "$({'shape': [3] * rank, 'range': [0, 0.5]} if soft else {'shape': [3] * (rank - 1), 'dtype': 'int64', 'range': [0, 2], 'every': {4: -100}})"
      weight: "$({'data': [0.5, 1.5, 1]} if weighted else null)"
      reduction: $reduction
      label_smoothing: $smoothing
  classes_innermost:
    doc: Sequences and channels-last images are passed as views with the classes moved to dim 1.
    pairwise: true
    matrix: {dtype: [half, float32], classes: [2, 19, 150], spatial: [[7], [3, 5]], reduction: [0, 1]}
    args:
      self: {shape: "$([2, classes] + spatial)", dtype: $dtype, layout: "$('transposed' if len(spatial) == 1 else 'channels_last')"}
      target: {shape: "$([2] + spatial)", dtype: int64, range: [0, $(classes - 1)], every: {3: 255}}
      reduction: $reduction
      ignore_index: 255
