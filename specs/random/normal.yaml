format: 1
op: normal
signature:
  - normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor
  - normal_(Tensor(a!) self, float mean=0., float std=1., *, Generator? generator=None) -> Tensor(a!)
  - normal.Tensor_float(Tensor mean, float std=1., *, Generator? generator=None) -> Tensor
  - normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor
  - normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
doc: Draws from the normal distribution with this mean and standard deviation.
unspecified:
  - {kind: value, reason: The draws are random; laws judge them.}
laws:
  within_eight_deviations: abs(out - mean) <= 8 * std
search: {vary: [ranks, sizes, layouts], reason: The laws need ordinary values.}
use:
  - random_fill
  - set: random_draws
    prefix: tensors_
    args: {mean: {data: 0, shape: $shape, dtype: $dtype}, std: {data: 1, shape: $shape, dtype: $dtype}}
scenarios:
  distribution:
    doc: Each share is within 7 standard errors.
    in_place: true
    matrix: {dtype: floating, given: [[0, 1], [3, 0.5], [-1, 4]], layout: [contiguous, stepped]}
    args: {self: {shape: [66001], dtype: $dtype, layout: $layout}, mean: "$(given[0])", std: "$(given[1])"}
    laws:
      shares: "[abs(sum(out < given[0] + at * given[1]) / 66001 - share) < 0.02 for at, share in zip([-2, -1, 0, 1], [0.02275, 0.15866, 0.5, 0.84134])]"
  each_has_its_own_mean:
    args: {mean: {shape: [67], range: [-1000, 1000]}, std: {shape: [3, 1], data: [0, 0.5, 1]}}
    expect: {shape: [3, 67]}
  negative_deviation:
    in_place: true
    args: {self: {shape: [3]}, std: -1}
    raises: std cannot be negative
  strided_means:
    doc: Without any spread, each draw is its mean.
    matrix: {layout: [transposed, offset]}
    args: {mean: {shape: [5, 7], layout: $layout}, std: {data: 0, shape: [5, 7]}}
    unspecified: {kind: stride, reason: torch's devices differ.}
    laws: {the_means: "equal(out, mean)"}
  one_number_and_one_tensor:
    doc: The number is a standard deviation, not a variance. The spread is within 7 standard errors.
    matrix: {number: [mean, std], dtype: [float16, float32]}
    let: {means: {data: 3, shape: [9001], dtype: $dtype}, spreads: {data: 0.25, shape: [9001], dtype: $dtype}}
    args: {mean: $(3.0 if number == 'mean' else means), std: $(0.25 if number == 'std' else spreads)}
    laws: &spread
      spread: abs(sqrt(sum((out - 3) ** 2) / numel(out)) - 0.25) < 0.014
  two_numbers:
    matrix: {to_dtype: [null, float64]}
    args: {mean: 3.0, std: 0.25, size: [3, 3001], dtype: $to_dtype}
    laws: *spread
  on_the_meta_device:
    args: {mean: 0.0, std: 1.0, size: [3], device: meta}
    expect: {device: meta}
