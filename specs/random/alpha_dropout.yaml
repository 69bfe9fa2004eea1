format: 1
op: alpha_dropout
signature:
  - alpha_dropout(Tensor input, float p, bool train) -> Tensor
doc: Dropout that keeps the mean at 0 and the variance at 1, for networks with selu.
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
  moments:
    matrix: {p: [0.1, 0.5]}
    args: {input: {data: [1, -1], shape: [9000]}, p: $p, train: true}
    laws:
      three_values: len(unique(round(out * 1000))) == 3
      moments_are_kept: abs(mean(out)) < 0.08 and abs(mean(out * out) - 1) < 0.1
  no_probability:
    args: {input: {shape: [2, 3]}, p: 1.5, train: true}
    raises: p must lie in [0, 1]
  hardly_any_dropped:
    sample: 2
    matrix: {dtype: [float32, float64]}
    args: {input: {shape: [1, 2, 35], dtype: $dtype}, p: 1e-13, train: true}
    laws: {every_digit_is_kept: "close(out, input, 1e-11 + 16 * eps(dtype))"}
