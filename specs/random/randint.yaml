format: 1
op: randint
signature:
  - randint.low(SymInt low, SymInt high, SymInt[] size, *, ScalarType? dtype=4, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - randint(SymInt high, SymInt[] size, *, ScalarType? dtype=4, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
doc: Whole numbers, drawn evenly from `low` up to but not including `high`. They are int64 unless told.
unspecified:
  - {kind: value, reason: The draws are random; laws judge them.}
laws:
  in_range: (0 if low is null else low) <= out < high
search: {vary: [ranks, sizes], reason: The dtype must hold the range.}
use:
  - {set: factory_options, let: {dtypes: real, inferred: int64}, args: {high: 9, size: [2, 3]}, skip: {options_given_as_none: no dtype then means float32}}
  - {set: crossed_shapes, let: {dtypes: real, layouts: contiguous}, args: {low: 3, high: 90, size: $shape, dtype: $dtype}}
  - set: random_draws
    let: {dtypes: [int8, int32, int64, float32]}
    args: {high: 90, size: $shape, dtype: $dtype}
  - set: random_draws
    prefix: low_
    let: {dtypes: [int64]}
    args: {low: 3, high: 90, size: $shape, dtype: $dtype}
scenarios:
  evenly:
    matrix: {dtype: [int8, int64, float32]}
    args: {low: -2, high: 3, size: [66001], dtype: $dtype}
    laws:
      shares: "[abs(mean(out == n) - 0.2) < 0.016 for n in range(-2, 3)]"
  wide_range:
    args: {low: 0, high: 4611686018427387904, size: [300]}
    laws:
      uses_every_bit: any(out % 2 == 1) and any(out > 2 ** 61)
  empty_range:
    args: {low: 3, high: 3, size: [2]}
    raises: high must be above low
