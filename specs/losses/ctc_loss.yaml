format: 1
op: ctc_loss
signature:
  - ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, int reduction=1, bool zero_infinity=False) -> Tensor
  - ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, int reduction=1, bool zero_infinity=False) -> Tensor
doc: The negative log-likelihood of each target, summed over its alignments. The mean divides each by its target's length first.
tolerance: {ulps: 32, reason: A logarithm of a sum of exponentials for each step in time.}
gradients: {of: [], reason: "torch gives the gradient for the scores before log_softmax, whatever made log_probs."}
search:
  vary: [layouts]
  where: rank(targets) == 2 or is_dense(targets)
  reason: torch does not check the targets, and finds the start of each in one row without its stride.
scenarios:
  crossed:
    doc: Each pair of values from two axes meets in some case.
    pairwise: true
    matrix:
      dtype: [float32, float64]
      layout: crossed
      target_dtype: [int32, int64]
      steps: [9, 35]
      lengths: {full: [4, 4], ragged: [1, 3], empty: [0, 2]}
      blank: [0, 4]
      reduction: [0, 1, 2]
    args:
      log_probs: {shape: [$steps, 2, 5], dtype: $dtype, layout: $layout, range: [-4, -0.25]}
      targets: {data: [[1, 1, 2, 3], [3, 2, 2, 1]], dtype: $target_dtype}
      input_lengths: [$steps, $(steps - 2)]
      target_lengths: $lengths
      blank: $blank
      reduction: $reduction
  too_short_to_align:
    doc: Two equal labels need a blank between them.
    matrix: {zeroed: [false, true]}
    args:
      log_probs: {shape: [2, 1, 3], range: [-4, -0.25]}
      targets: {data: [1, 1], dtype: int64}
      input_lengths: {data: [2], dtype: int64}
      target_lengths: {data: [2], dtype: int64}
      zero_infinity: $zeroed
    expect: $(0 if zeroed else inf)
  impossible_symbols:
    doc: A log-probability of minus infinity rules paths out, and makes no NaN.
    args: {log_probs: {shape: [5, 1, 3], range: [-4, -0.25], set: {0: -inf, 5: -inf}}, targets: {data: [[1, 2]], dtype: int64}, input_lengths: [5], target_lengths: [2]}
  lengths_do_not_fit:
    matrix: {lengths: {input: [6, 2], target: [5, 3]}}
    args: {log_probs: {shape: [5, 1, 3]}, targets: {data: [[1, 2]], dtype: int64}, input_lengths: "$(lengths[:1])", target_lengths: "$(lengths[1:])"}
    raises: a length cannot exceed its tensor
  long_targets_and_a_wide_batch:
    matrix: {sizes: {long_targets: [150, 2, 67], wide_batch: [6, 259, 2]}}
    args:
      log_probs: {shape: "$(sizes[:2] + [29])", range: [-4, -2]}
      targets: {shape: "$(sizes[1:])", dtype: int64, range: [1, 28]}
      input_lengths: $(sizes[:1] * sizes[1])
      target_lengths: $(sizes[2:] * sizes[1])
      reduction: 0
  nan_stays_in_its_sample:
    args:
      log_probs: {shape: [5, 2, 3], range: [-4, -0.25], set: {0: nan, 1: nan}}
      targets: {data: [[1, 2], [2, 1]], dtype: int64}
      input_lengths: [5, 5]
      target_lengths: [2, 2]
      reduction: 0
  one_step:
    doc: The loss is the label's own log-probability, negated.
    matrix: {value: [inf, -1e-38]}
    args: {log_probs: {data: [[[-1, $value]]]}, targets: {data: [[1]], dtype: int64}, input_lengths: [1], target_lengths: [0], blank: 1, reduction: 0}
  joined_targets_of_every_sort:
    doc: One sample cannot be aligned, one has no target, and one needs a blank between equal labels.
    pairwise: true
    matrix: {reduction: [0, 1, 2], zeroed: [false, true], blank: [0, 2]}
    args:
      log_probs: {shape: [5, 3, 4], range: [-4, -0.25]}
      targets: {data: [1, 1, 3, 3, 3, 1], dtype: int64}
      input_lengths: [3, 4, 5]
      target_lengths: [3, 0, 3]
      blank: $blank
      reduction: $reduction
      zero_infinity: $zeroed
  no_batch:
    args: {log_probs: {shape: [5, 4], range: [-4, -0.25]}, targets: {data: [1, 3], dtype: int64}, input_lengths: {data: 5, dtype: int64}, target_lengths: {data: 2, dtype: int64}, reduction: 0}
  targets_longer_than_a_block:
    args: {log_probs: {shape: [1100, 1, 5], range: [-2, -1], dtype: float64}, targets: {data: [1, 2, 3, 4], shape: [1, 520], dtype: int64}, input_lengths: [1100], target_lengths: [520]}
  lengths_in_tensors:
    doc: They take another overload, and padded targets must be read only up to their lengths.
    pairwise: true
    matrix: {length_dtype: [int32, int64], joined: [false, true], reduction: [0, 1, 2], zeroed: [false, true], steps: [2, 7]}
    args:
      log_probs: {shape: [7, 4, 4], range: [-4, -0.25]}
      targets: {data: "$([1, 1, 3, 2, 3, 1] if joined else [[1, 1, 3], [2, 0, 0], [0, 0, 0], [3, 1, 0]])", dtype: int64}
      input_lengths: {data: [$steps, 7, 4, 5], dtype: $length_dtype}
      target_lengths: {data: [3, 1, 0, 2], dtype: $length_dtype}
      reduction: $reduction
      zero_infinity: $zeroed
  last_class_is_blank:
    doc: Class 0 is then a label, and a large alphabet takes more than one block.
    pairwise: true
    matrix: {sizes: [[9, 3, 1025], [40, 17, 29], [150, 67, 5]], joined: [false, true], zeroed: [false, true]}    # steps, labels and classes
    args:
      log_probs: {shape: "$([sizes[0], 2, sizes[2]])", range: [-4, -2]}
      targets: {shape: "$([2 * sizes[1] - 1] if joined else [2, sizes[1]])", dtype: int64, range: [0, "$(sizes[2] - 2)"], set: {0: 0}}
      input_lengths: $([sizes[0], sizes[0] - 2])
      target_lengths: $([sizes[1], sizes[1] - 1])
      blank: $(sizes[2] - 1)
      reduction: 0
      zero_infinity: $zeroed
  input_of_no_steps:
    doc: It fits only a target of no labels.
    matrix: {labels: [0, 1]}
    args: {log_probs: {shape: [3, 2, 4], range: [-4, -0.25]}, targets: {data: [[1], [2]], dtype: int64}, input_lengths: [3, 0], target_lengths: [1, $labels], reduction: 0}
