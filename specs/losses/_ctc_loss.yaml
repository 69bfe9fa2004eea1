format: 1
op: _ctc_loss
signature:
  - _ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)
  - _ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)
doc: The kernel behind ctc_loss, without its reduction. It also returns the forward variables, for the backward pass.
tolerance: {ulps: 32, reason: A logarithm of a sum of exponentials for each step in time.}
unspecified:
  - {kind: value, result: 1, reason: The part beyond each length is uninitialised.}
gradients:
  results: [0]
  scenarios: [crossed, many_samples, targets_longer_than_a_block]
  reason: >-
    This kernel's gradient is what _ctc_loss_backward gives: that for the scores before log_softmax.
    A sample that cannot be aligned has none.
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
      target_layout: [contiguous, transposed]
      lengths: {full: [4, 4], ragged: [1, 3], empty: [0, 2]}
      blank: [0, 4]
    args:
      log_probs: {shape: [19, 2, 5], dtype: $dtype, layout: $layout, range: [-4, -0.25]}
      targets: {data: [[1, 1, 2, 3], [3, 2, 2, 1]], dtype: $target_dtype, layout: $target_layout}
      input_lengths: [19, 11]
      target_lengths: $lengths
      blank: $blank
  joined_targets:
    doc: The first sample is too short to align, and the second holds a NaN.
    args:
      log_probs: {shape: [2, 3, 3], range: [-4, -0.25], set: {3: nan, 4: nan}}
      targets: {data: [1, 1, 1, 2], dtype: int64}
      input_lengths: {data: [2, 2, 2], dtype: int64}
      target_lengths: {data: [2, 1, 1], dtype: int64}
  input_too_long:
    args: {log_probs: {shape: [5, 1, 3]}, targets: {data: [[1, 2]], dtype: int64}, input_lengths: [6], target_lengths: [2]}
    raises: a length cannot exceed its tensor
  many_samples:
    args: {log_probs: {shape: [6, 259, 29], range: [-4, -2]}, targets: {shape: [259, 2], dtype: int64, range: [1, 28]}, input_lengths: "$([6] * 259)", target_lengths: "$([2] * 259)"}
  no_targets:
    doc: The loss is then the blank's own log-probability, negated.
    matrix: {value: [inf, -1e-38]}
    args: {log_probs: {data: [[[$value, -1]]]}, targets: {shape: [1, 0], dtype: int64}, input_lengths: [1], target_lengths: [0]}
    unspecified: [{kind: value, result: 0, where: value > 0, reason: "It is NaN if the kernel subtracts the largest term, as logsumexp does."}]
    laws: {finite_as_its_input: "all(isfinite(out[0])) == (value < 0)"}
  certain_blank:
    args: {log_probs: {data: [[[-0.0, -9]]]}, targets: {shape: [1, 0], dtype: int64}, input_lengths: [1], target_lengths: [0]}
    unspecified: [{kind: signed_zero, reason: It depends on whether the kernel adds the logarithm of 1.}]
  targets_longer_than_a_block:
    args: {log_probs: {shape: [1030, 1, 5], range: [-2, -1], dtype: float64}, targets: {data: [1, 2, 3, 4], shape: [1, 1025], dtype: int64}, input_lengths: [1030], target_lengths: [1025]}
  infinity_is_left_to_the_caller:
    doc: "`zero_infinity` changes only the backward pass of this kernel."
    matrix: {lengths_in: [lists, tensors]}
    let: {lengths: "$([x if lengths_in == 'lists' else {'data': x, 'dtype': 'int64'} for x in [[2, 5], [2, 1]]])"}
    args: {log_probs: {shape: [5, 2, 3], range: [-4, -0.25]}, targets: {data: [[1, 1], [2, 0]], dtype: int64}, input_lengths: "$(lengths[0])", target_lengths: "$(lengths[1])", zero_infinity: true}
  input_of_no_steps:
    doc: It fits only a target of no labels.
    matrix: {labels: [0, 1]}
    args: {log_probs: {shape: [3, 2, 4], range: [-4, -0.25]}, targets: {data: [[1], [2]], dtype: int64}, input_lengths: [3, 0], target_lengths: [1, $labels]}
