format: 1
op: poisson
signature:
  - poisson(Tensor self, Generator? generator=None) -> Tensor
doc: A count for each element, drawn from the Poisson distribution of that rate.
unspecified:
  - {kind: value, reason: The draws are random; laws judge them.}
  - {kind: stride, reason: torch's devices differ.}
laws:
  counts: (out >= 0) & (out == floor(out)) & ((self > 0) | (out == 0))
search: {vary: [ranks, sizes, layouts], reason: A rate cannot be negative.}
use:
  - {set: crossed, let: {dtypes: floating, sizes: short, domain: [0, 20]}}
  - {set: random_draws, let: {dtypes: [float32], lengths: [35, 67]}, args: {self: {data: 7, shape: $shape, dtype: $dtype}}}
scenarios:
  mean_and_variance:
    doc: Samplers change algorithm at a rate of about 10.
    matrix: {rate: [0, 0.3, 9, 11, 1000], layout: [contiguous, stepped]}
    args: {self: {data: $rate, shape: [66001], layout: $layout}}
    laws:
      mean: abs(mean(out) - rate) <= 0.03 * sqrt(rate)
      variance: abs(mean((out - rate) ** 2) - rate) <= 0.07 * rate
  negative_rate:
    requires: cpu
    args: {self: {data: [1, -1]}}
    raises: a rate cannot be negative
