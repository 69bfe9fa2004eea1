format: 1
op: uniform
signature:
  - uniform_(Tensor(a!) self, float from=0., float to=1., *, Generator? generator=None) -> Tensor(a!)
doc: Draws that are uniform between `from` and `to`.
unspecified:
  - {kind: value, reason: The draws are random; laws judge them.}
laws:
  filled: isfinite(out)
search: {vary: [ranks, sizes, layouts], reason: The laws need ordinary values.}
use: [random_fill]
scenarios:
  follows_the_line:
    doc: By the Dvoretzky-Kiefer-Wolfowitz inequality, a sample strays that far with a chance below 1e-12.
    in_place: true
    matrix: {dtype: floating, ends: [[0, 1], [-3, 5], [2, 2]], layout: [contiguous, stepped]}
    args: {self: {shape: [66001], dtype: $dtype, layout: $layout}, from: "$(ends[0])", to: "$(ends[1])"}
    laws:
      in_range: ends[0] <= out <= ends[1]
      uniform: close(sort(out), ends[0] + (ends[1] - ends[0]) * cumsum(broadcast(1, [66001])) / 66001, (ends[1] - ends[0]) * (0.016 + eps(dtype)))
  ends_reversed:
    in_place: true
    args: {self: {shape: [3]}, from: 1, to: 0}
    raises: to cannot be below from
