format: 1
op: feature_dropout
signature:
  - feature_dropout(Tensor input, float p, bool train) -> Tensor
doc: Dropout of whole channels.
unspecified:
  - {kind: value, where: train and 0 < p < 1, reason: Which elements are kept is random; laws judge it.}
search: {vary: [layouts], reason: "The laws need ordinary values."}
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
