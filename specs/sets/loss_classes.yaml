format: 1
set: loss_classes
doc: >
  A loss of the scores `self`, [batch, classes, ...], against the class that `target` names. The mean
  divides by the weights of the targets that are not ignored. `reduction` is as in the set `loss`.
let:
  spatial: []     # the dims after the classes
  layouts: crossed
use:
  - set: crossed
    let: {dtypes: floating, ranks: [2, 4], sizes: nonempty, layouts: $layouts, domain: [-4, -0.25]}
    matrix: {target_layout: crossed, reduction: [0, 1], weighted: [false, true]}
    where: rank == 2 + len(spatial) and (not long or reduction == 0 and shape[1] < 300)
    args:
      target: {shape: "$(shape[:1] + shape[2:])", dtype: int64, layout: $target_layout, range: [0, "$(shape[1] - 1)"]}
      weight: "$({'shape': shape[1:2], 'dtype': dtype, 'values': 'positive'} if weighted else null)"
      reduction: $reduction
      ignore_index: 1
  - set: each_operand
    let: {names: [weight], shapes: [[3]], subnormal: [weight]}
    skip: {one_operand_is_strided: it is there already}
    args:
      self: {shape: "$([3, 3] + spatial)", dtype: $dtype, range: [-4, -0.25]}
      target: {shape: "$([3] + spatial)", dtype: int64, data: [0, 1, 2]}
      weight: $(tensors[0])
      reduction: 0
      ignore_index: -100
scenarios:
  reductions:
    matrix: {dtype: floating, reduction: [0, 1, 2], weighted: [false, true], ignored: [-100, 2]}
    let: {batch: 7, classes: 5, layout: contiguous}
    args: &call
      self: {shape: "$([batch, classes] + spatial)", dtype: $dtype, range: [-4, -0.25], layout: $layout}
      target: {shape: "$([batch] + spatial)", dtype: int64, range: [0, $(classes - 1)], set: "$({1: ignored} if batch > 1 else {})"}
      weight: "$({'shape': [classes], 'dtype': dtype, 'values': 'positive'} if weighted else null)"
      reduction: $reduction
      ignore_index: $ignored
  sizes:
    matrix: {sizes: [[1, 1], [1, 4], [4, 4], [0, 3], [259, 3], [2, 1031]], reduction: [0, 1, 2]}
    let: {batch: "$(sizes[0])", classes: "$(sizes[1])", dtype: float32, layout: contiguous, weighted: false, ignored: -1}
    args: *call
  layouts:
    matrix: {layout: $layouts, reduction: [0, 1]}
    let: {batch: 4, classes: 4, dtype: float32, weighted: true, ignored: 0}
    args: *call
  target_and_weight_layouts:
    matrix: {layout: [stepped, offset, expanded], reduction: [0, 1]}
    args:
      self: {shape: "$([6, 4] + spatial)", range: [-4, -0.25]}
      target: {shape: "$([6] + spatial)", dtype: int64, range: [0, 3], layout: $layout}
      weight: {shape: [4], values: positive, layout: $layout}
      reduction: $reduction
      ignore_index: -100
  all_ignored:
    doc: The mean is 0 / 0.
    matrix: {reduction: [0, 1, 2]}
    args:
      self: {shape: "$([3, 4] + spatial)"}
      target: {shape: "$([3] + spatial)", dtype: int64, data: -100}
      weight: null
      reduction: $reduction
      ignore_index: -100
  other_scores_not_finite:
    doc: A product with a one-hot row, or with a mask of the ignored, makes NaN of them.
    matrix: {reduction: [0, 1]}
    let: {places: "$(int(prod([1] + spatial)))"}
    args:
      self:
        shape: $([2, 3] + spatial)
        data: $([x for x in [-1, -inf, -2, nan, nan, nan] for place in range(places)])
      target: {shape: "$([2] + spatial)", dtype: int64, data: "$([2] * places + [-100] * places)"}
      weight: null
      reduction: $reduction
      ignore_index: -100
  target_out_of_range:
    matrix: {value: [4, -1, 4294967296], reduction: [0, 1]}
    args:
      self: {shape: "$([3, 4] + spatial)"}
      target: {shape: "$([3] + spatial)", dtype: int64, data: 1, set: {-1: $value}}
      weight: null
      reduction: $reduction
      ignore_index: -100
    raises: a target is a class or ignore_index
  sizes_do_not_fit:
    matrix: {sizes: {batch: [2, 4], weight: [3, 3]}}
    args:
      self: {shape: "$([3, 4] + spatial)"}
      target: {shape: "$(sizes[:1] + spatial)", dtype: int64, data: 1}
      weight: {shape: "$(sizes[1:])"}
      reduction: 1
      ignore_index: -100
    raises: there is a target for each sample and a weight for each class
  score_not_finite:
    doc: It is the target's own score.
    matrix: {value: [nan, inf, -inf], reduction: [0, 1]}
    args:
      self: {shape: "$([2, 3] + spatial)", range: [-4, -0.25], set: {0: $value}}
      target: {shape: "$([2] + spatial)", dtype: int64, data: 0}
      weight: null
      reduction: $reduction
      ignore_index: -100
  ignored_class_of_real_models:
    doc: Segmentation ignores 255, which is no class here.
    matrix: {reduction: [0, 1]}
    let: {batch: 7, classes: 21, dtype: float32, layout: contiguous, weighted: true, ignored: 255}
    args: *call
  weights_of_zero:
    doc: The mean is over the weights of the targets, so it is NaN where they are all zero.
    matrix: {last: [0, 2]}
    args:
      self: {shape: "$([2, 3] + spatial)", range: [-4, -0.25]}
      target: {shape: "$([2] + spatial)", dtype: int64, data: [0, $last]}
      weight: {data: [0, 1, 2]}
      reduction: 1
      ignore_index: -100
  negative_weights:
    doc: Only a total weight of zero is special.
    matrix: {reduction: [1, 2, 0]}
    args:
      self: {shape: "$([2, 3] + spatial)", range: [-4, -0.25]}
      target: {shape: "$([2] + spatial)", dtype: int64, data: [0, 2]}
      weight: {data: [-1, 1, -2]}
      reduction: $reduction
      ignore_index: -100
  classes_of_a_language_model:
    doc: A language model has more classes than one block of a kernel takes.
    sample: 1
    matrix: {classes: [151936]}
    args:
      self: {shape: "$([2, classes] + [1] * len(spatial))", range: [-4, -0.25]}
      target: {data: [$(classes - 2), 70001], shape: "$([2] + [1] * len(spatial))", dtype: int64}
      weight: null
      reduction: 0
      ignore_index: -100
    tolerance: {ulps: 1024, reason: A softmax may add its terms one by one.}
  ignored_class_at_either_end:
    doc: Padding is often class 0, which a port takes for no `ignore_index` at all.
    sample: 12
    matrix: {dtype: [half, float32], reduction: [0, 1, 2], weighted: [false, true], ignored: [0, 4]}
    let: {batch: 7, classes: 5, layout: contiguous}
    args: *call
  all_but_one_ignored:
    doc: The mean divides by that one's weight, wherever it stands.
    sample: 8
    matrix: {position: [0, -1], reduction: [1, 2], weighted: [false, true], ignored: [-100, 1, 255]}
    args:
      self: {shape: "$([35, 3] + spatial)", range: [-4, -0.25]}
      target: {shape: "$([35] + spatial)", dtype: int64, data: $ignored, set: "$({position: 2})"}
      weight: "$({'data': [0.5, 2, 3]} if weighted else null)"
      reduction: $reduction
      ignore_index: $ignored
  padding_in_bulk:
    doc: Blocks each have a sum and a total weight, and both must leave the ignored out.
    matrix: {sizes: [[4104, 3], [3, 1000]], reduction: [1, 2], weighted: [false, true]}
    args:
      self: {shape: "$([max(2, sizes[0] // int(prod([1] + spatial))), sizes[1]] + spatial)", data: [-0.25, -1, -3.5, -2, -0.75, -3, -1.5]}
      target: {shape: "$([len(self)] + spatial)", dtype: int64, range: [0, "$(sizes[1] - 1)"], every: {3: -100}}
      weight: "$({'data': [0.5, 2, 1], 'shape': sizes[1:]} if weighted else null)"
      reduction: $reduction
      ignore_index: -100
