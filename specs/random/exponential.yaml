format: 1
op: exponential
signature:
  - exponential_(Tensor(a!) self, float lambd=1., *, Generator? generator=None) -> Tensor(a!)
doc: Positive draws with the density `lambd * exp(-lambd * x)`. Samplers divide by them.
unspecified:
  - {kind: value, reason: The draws are random; laws judge them.}
laws:
  in_range: 0 <= out * lambd < 45
search: {vary: [ranks, sizes, layouts], reason: The laws need ordinary values.}
use: [random_fill]
scenarios:
  distribution:
    in_place: true
    matrix: {dtype: floating, rate: [1, 4]}
    args: {self: {shape: [66001], dtype: $dtype}, lambd: $rate}
    laws:
      shares: "[abs(mean(out * rate > at) - exp(-at)) < 0.02 for at in [0.25, 1, 3]]"
  rate_not_positive:
    in_place: true
    args: {self: {shape: [3]}, lambd: 0}
    raises: lambd must be positive
