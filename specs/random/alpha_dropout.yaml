format: 1
op: alpha_dropout
signature:
  - alpha_dropout(Tensor input, float p, bool train) -> Tensor
doc: Dropout that keeps the mean at 0 and the variance at 1, for networks with selu.
unspecified:
  - {kind: value, where: train and 0 < p < 1, reason: Which elements are kept is random; laws judge it.}
search: {vary: [layouts], reason: "The laws need ordinary values."}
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
