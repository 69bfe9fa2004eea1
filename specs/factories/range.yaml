format: 1
op: range
signature:
  - range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
doc: Like `arange`, but `end` belongs to it, and the dtype is float32 unless told.
search: {vary: [dtypes], reason: "Whether the end is reached depends on rounding."}
scenarios:
  steps:
    sample: 12
    matrix: {bounds: [[0, 4, 1], [3, 3, 1], [5, -2, -2], [1, 1031, 3]], dtype: [null, int64, float64]}
    args: {start: "$(bounds[0])", end: "$(bounds[1])", step: "$(bounds[2])", dtype: $dtype}
  fractions:
    args: {start: -1, end: 1, step: 0.25}
  on_meta:
    args: {start: 0, end: 4, device: meta}
    expect: {device: meta}
  every_digit:
    sample: 2
    matrix: {dtype: [float32, float64]}
    let: {low: $(2 ** (12 if dtype == 'float32' else 30))}
    args: {start: $low, end: $(low + 4), dtype: $dtype}
  no_step:
    args: {start: 0, end: 4, step: 0}
    raises: the step cannot be zero
