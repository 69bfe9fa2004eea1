format: 1
op: binomial
signature:
  - binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor
doc: How many of `count` trials succeed, each with the chance `prob`.
unspecified:
  - {kind: value, reason: The draws are random; laws judge them.}
laws:
  whole_and_in_range: (out == floor(out)) & (out >= 0) & (out <= count)
search: {vary: [layouts], reason: "The laws need ordinary values."}
scenarios:
  distribution:
    doc: Few successes are drawn by inversion, and many by rejection.
    sample: 10
    matrix: {given: [[5, 0.3], [200, 0.5], [40, 0.95], [7, 0], [7, 1]], dtype: [float32, float64]}
    let: {variance: "$(given[0] * given[1] * (1 - given[1]))"}
    args: {count: {data: "$(given[0])", shape: [9001], dtype: $dtype}, prob: {data: "$(given[1])", shape: [9001], dtype: $dtype}}
    laws:
      mean: abs(mean(out) - given[0] * given[1]) <= 0.08 * sqrt(variance)
      variance: abs(mean((out - mean(out)) ** 2) - variance) <= 0.15 * variance
  certain_success:
    sample: 8
    matrix: {shape: [[], [0], [5, 7], [2, 1, 3, 2, 3]], layout: [contiguous, stepped, offset], dtype: [float32, float64]}
    let: {counts: "$([2 ** (20 if dtype == 'float32' else 30) + n for n in range(int(prod(shape)))])"}
    args: {count: {data: $counts, shape: $shape, dtype: $dtype, layout: $layout}, prob: {data: 1, shape: $shape, dtype: $dtype}}
    laws: {every_trial_succeeds: "equal(out, count)"}
  do_not_broadcast:
    args: {count: {data: [3, 4, 5]}, prob: {data: [0.5, 0.5]}}
    raises: paired sizes must be equal, or one of them 1
