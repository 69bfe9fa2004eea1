format: 1
op: logspace
signature:
  - logspace(Scalar start, Scalar end, int steps, float base=10., *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10., *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10., *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10., *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
doc: "`base` to the power of each of `steps` evenly spaced numbers."
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: out * max(1, abs(start), abs(end)) * max(1, abs(log(base)))
  reason: The power magnifies the rounding of its exponent.
search: {vary: [arguments], where: steps < 1000 and base > 0, reason: Integer results may round down to either side.}
use:
  - {set: factory_options, let: {dtypes: floating, shape: [3], data: [1, 10, 100]}, args: {start: 0, end: 2, steps: 3}}
scenarios:
  ranges:
    matrix: {dtype: floating, ends: [[0, 3], [2, -2], [1, 1]], steps: [0, 1, 2, 7, 67], base: [10, 2, 0.5]}
    args: {start: "$(ends[0])", end: "$(ends[1])", steps: $steps, base: $base, dtype: $dtype}
  negative_steps:
    args: {start: 0, end: 1, steps: -1}
    raises: steps cannot be negative
  many_steps:
    args: {start: 0, end: 2, steps: 513}
  other_bases:
    matrix: {base: [0.5, -2]}
    args: {start: -2, end: 3, steps: 6, base: $base}
  tensor_ends:
    matrix: {given: [start, end, both], steps: [1, 5]}
    let: {first: {data: 2}, last: {data: 0, dtype: int64}}
    args: {start: $(2 if given == 'end' else first), end: $(0 if given == 'start' else last), steps: $steps, base: 2}
  tensor_start_is_read_whole:
    matrix:
      start:
        nan: {data: nan}
        infinite: {data: inf}
        every_digit: {data: 0.1, dtype: float64, layout: offset}
        large_integer: {data: 4294967297, dtype: int64}
    args: {start: $start, end: 1, steps: 1, base: "$(10 if start.data == 0.1 else 1.000000001)", dtype: float64}
    tolerance: {ulps: 64, reason: A single power.}
  tensor_ends_with_dims:
    args: {start: {shape: [2]}, end: 1, steps: 3}
    raises: a tensor end point must be 0-d
