format: 1
op: feature_dropout
signature:
  - feature_dropout(Tensor input, float p, bool train) -> Tensor
doc: Dropout of whole channels.
unspecified:
  - {kind: value, where: train and 0 < p < 1, reason: Which elements are kept is random; laws judge it.}
search: {vary: [layouts], reason: "The laws need ordinary values."}
use:
  - set: brief_operands
    let:
      trials: [int64, special_float32, special_float64, stepped, offset]
      shapes: {usual: [[5, 14]], empty: [[0, 3]], zero_dim: [[]], rank_5: [[2, 1, 3, 2, 3]]}
    args: {input: "$(operands[0])", p: 0.5, train: false}
scenarios:
  nothing_or_everything:
    matrix: {given: [[0.5, false], [0, true], [1, true]]}
    args: {input: {shape: [2, 3, 4], values: positive}, p: "$(given[0])", train: "$(given[1])"}
  channels:
    matrix: {p: [0.25, 0.5]}
    args: {input: {data: 3, shape: [35, 67, 2, 2]}, p: $p, train: true}
    laws:
      alike_within_a_channel: equal(amin(out, [2, 3]), amax(out, [2, 3]))
      kept_are_scaled: (out == 0) | (abs(out - 3 / (1 - p)) < 1e-5)
      drops_a_share_of_p: abs(mean(out == 0) - p) < 0.08
  no_probability:
    args: {input: {shape: [2, 3]}, p: 1.5, train: true}
    raises: p must lie in [0, 1]
  hardly_any_dropped:
    sample: 2
    matrix: {dtype: [float32, float64]}
    args: {input: {shape: [1, 2, 35], dtype: $dtype}, p: 1e-13, train: true}
    laws: {every_digit_is_kept: "close(out, input, 1e-11 + 16 * eps(dtype))"}
