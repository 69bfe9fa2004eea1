format: 1
op: arange
signature:
  - arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - arange.start(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - arange.start_out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)
  - arange.out(Scalar end, *, Tensor(a!) out) -> Tensor(a!)
doc: >
  `start + i * step` for each `i` below `ceil((end - start) / step)`. The count is worked out in double
  precision, or exactly for int64. The dtype is int64 if all three are integers, and float32 otherwise.
  Fractions with an integer dtype are left out: torch counts them in one way for int64 and in another
  for the rest.
laws:
  starts_at_start: len(out) == 0 or out[0] == cast(start or 0, dtype(out))
  stops_before_end: >
    len(out) == (ceil((end - (start or 0)) / (step or 1)) if is_floating((start or 0) + end + (step or 1))
                 else -(((start or 0) - end) // (step or 1)))
search:
  vary: [dtypes]
  where: abs(end - (start or 0)) < 1000000 * abs(step or 1)
  reason: Most ends and steps together give far too many elements.
scenarios:
  up_to_end:
    matrix: {dtype: real, end: [0, 1, 2, 5, 7, 8, 9, 15, 16, 17, 31, 33, 63, 65, 127]}
    args: {end: $end, dtype: $dtype}
    expect: {data: $(range(end)), dtype: $dtype}
  from_start:
    matrix: {dtype: real, start: [-67, -3, 0, 1, 60], count: [0, 1, 3, 17, 67]}
    where: start >= lowest(dtype)
    args: {start: $start, end: $(start + count), dtype: $dtype}
    expect: {data: "$(range(start, start + count))", dtype: $dtype}
  step_left_out:
    overload: start_step
    args: {start: 2, end: 5}
    expect: {data: [2, 3, 4], dtype: int64}
  whole_steps:
    doc: "`end` is never included, and a last partial step still counts."
    matrix: {dtype: real, start: [-7, 0, 20], step: [1, 2, 3, -1, -3, -7], reach: [0, 1, 6, 8, 100]}
    let: {end: $(start + (reach if step > 0 else -reach))}
    where: min(start, end) >= lowest(dtype) and (start != 0 or dtype in ['int64', 'float32', 'uint8'])
    args: {start: $start, end: $end, step: $step, dtype: $dtype}
    expect: {data: "$(range(start, end, step))", dtype: $dtype}
  exact_fractions:
    matrix: {dtype: floating, start: [0, -1.25, 2.5], step: [0.25, 1.5, -0.5], count: [1, 5, 35], short_by: [0, 0.5]}
    args: {start: $start, end: $(start + (count - short_by) * step), step: $step, dtype: $dtype}
    expect: {data: "$([start + i * step for i in range(count)])", dtype: $dtype}
  fractional_end:
    matrix: {dtype: floating, end: [1e-30, 0.5, 2.25, 2.999, 3.0, 3.000000001]}
    args: {end: $end, dtype: $dtype}
    expect: {data: $(range(int(ceil(end)))), dtype: $dtype}
  fractional_start:
    matrix: {start: [0.5, -1.5], end: [3, 3.5, 3.75]}
    args: {start: $start, end: $end}
    expect: {data: "$([start + i for i in range(int(ceil(end - start)))])", dtype: float32}
  whole_floats_as_integers:
    matrix: {dtype: integer}
    args: {start: 1.0, end: 8.0, step: 2.0, dtype: $dtype}
    expect: {data: [1, 3, 5, 7], dtype: $dtype}

  dtype_follows_end:
    matrix: {end: [0, 0.0, 3, 3.0]}
    args: {end: $end}
    expect: {data: $(range(int(end))), dtype: $('float32' if is_floating(end) else 'int64')}
  dtype_follows_start_and_end:
    matrix: {start: [1, 1.0], end: [1, 4, 4.0]}
    args: {start: $start, end: $end}
    expect: {data: "$(range(1, int(end)))", dtype: $('float32' if is_floating(start + end) else 'int64')}
  dtype_follows_all_three:
    doc: One float is enough, even a whole one.
    matrix: {start: [1, 1.0], end: [6, 6.0, 1, -4, -4.0], step: [1, 1.0, 2, 2.0, -2, -2.0]}
    where: (end - start) * step >= 0
    args: {start: $start, end: $end, step: $step}
    expect: {data: "$(range(1, int(end), int(step)))", dtype: $('float32' if is_floating(start + end + step) else 'int64')}
  bools_count_as_integers:
    args: {start: false, end: 3, step: true}
    expect: {data: [0, 1, 2], dtype: int64}

  count_at_rounding_boundaries:
    doc: >
      The quotient is a hair above or below a whole number. Counting in the result's dtype, with an
      epsilon, or by stepping up to `end` gives one element more or fewer.
    matrix:
      dtype: floating
      call: &boundaries
        tenths: {start: 0, end: 1, step: 0.1, count: 10}
        hair_below: {start: 0, end: 0.3, step: 0.1, count: 3}
        hair_above: {start: 1, end: 1.3, step: 0.1, count: 4}
        hair_above_from_zero: {start: 0, end: 2.1, step: 0.3, count: 8}
        hundredths: {start: 0, end: 0.07, step: 0.01, count: 8}
        thirds: {start: 0, end: 0.9, step: 0.3, count: 3}
        downwards: {start: 1.3, end: 1, step: -0.1, count: 4}
        one_ulp_past: {start: 0, end: 2.0000000000000004, step: 0.5, count: 5}
        one_ulp_short: {start: 0, end: 1.9999999999999998, step: 0.5, count: 4}
        ends_round_together: {start: 1, end: 1.000000001, step: 3e-10, count: 4}
    args: {start: $call.start, end: $call.end, step: $call.step, dtype: $dtype}
    expect: {shape: [$call.count], dtype: $dtype}
    tolerance: &rounding
      - ulps: {default: 3, float16: 1, bfloat16: 1}
        scale: abs(start or 0) + abs(out - (start or 0))
        reason: >
          `start`, `step`, the product and the sum may each be rounded to the dtype. Half types work in
          float32. The error does not grow with `i`, as it does when steps are added up.
  rounded_steps:
    matrix: {dtype: floating, start: [0, 1.1, -3.3], step: [0.1, 0.7, -0.3], count: [3, 37, 300]}
    args: &by_count {start: $start, end: $(start + (count - 0.5) * step), step: $step, dtype: $dtype}
    expect: {shape: [$count], dtype: $dtype}
    laws: &on_the_line
      on_the_line: close(out, start + step * tensor(range(len(out))), 4 * eps(dtype) * (abs(start) + abs(out - start)))
    tolerance: *rounding
  rounded_start:
    matrix: {dtype: floating, start: [0.1, -3.3], count: [1, 37]}
    args: {start: $start, end: $(start + count - 0.5), dtype: $dtype}
    expect: {data: "$([start + i for i in range(count)])", dtype: $dtype}
    tolerance: *rounding
  error_does_not_accumulate:
    matrix: {dtype: floating, start: [0, -5.3], step: [0.001, -0.001], count: [4099, 66001]}
    where: step > 0 or start == 0
    args: *by_count
    expect: {shape: [$count], dtype: $dtype}
    laws: *on_the_line
    tolerance: *rounding
  step_below_the_precision:
    doc: Adding such a step changes nothing, yet the elements must move on.
    matrix: {dtype: floating, count: [600], step: [1]}
    let: {start: $(4 / eps(dtype))}
    where: dtype != 'float64'
    args: *by_count
    expect: {shape: [$count], dtype: $dtype}
    laws: *on_the_line
    tolerance: *rounding
  extreme_magnitudes:
    matrix: {dtype: floating, step: {huge: $(0.5 / tiny(dtype)), tiny: $(tiny(dtype)), subnormal: $(subnormal(dtype))}}
    args: {start: 0, end: $(5 * step), step: $step, dtype: $dtype}
    expect: {data: "$([i * step for i in range(5)])", dtype: $dtype}
  step_past_end:
    matrix: {dtype: [int64, float32], step: [11, 4294967297]}
    args: {start: 2, end: 12, step: $step, dtype: $dtype}
    expect: {data: [2], dtype: $dtype}

  long:
    doc: Past an 8-bit and a 16-bit index, and past the size at which work is split between threads.
    matrix: {dtype: [int16, int32, int64, float32, float64], end: [128, 256, 259, 1024, 1027, 4099, 66001]}
    where: end <= highest(dtype)
    args: {end: $end, dtype: $dtype}
    expect: {shape: [$end], dtype: $dtype}
    laws:
      counts_up: out[1:] - out[:-1] == 1
  long_from_start:
    matrix: {dtype: [int32, int64, float32]}
    args: {start: -5, end: 66001, dtype: $dtype}
    expect: {shape: [66006], dtype: $dtype}
    laws:
      counts_up: out[1:] - out[:-1] == 1
  long_with_a_step:
    matrix: {dtype: [int32, int64], step: [30011, -7, 65537]}
    where: 66001 * step <= highest(dtype)
    args: {start: 5, end: $(5 + 66001 * step), step: $step, dtype: $dtype}
    expect: {shape: [66001], dtype: $dtype}
    laws:
      evenly_spaced: out[1:] - out[:-1] == step
  long_in_half_precision:
    matrix: {dtype: half}
    args: {end: 4099, dtype: $dtype}
    expect: {data: $(range(4099)), dtype: $dtype}
    tolerance: *rounding
  count_past_32_bits:
    matrix: {end: [16777217, 4294967299]}
    args: {end: $end, device: meta}
    expect: {shape: [$end], dtype: int64, device: meta}
  large_integers:
    doc: Past what float32, int32 and float64 hold, in the values and in the count.
    matrix:
      dtype: [int32, int64, float64]
      start: [16777215, 2147483645, 4294967293, 9007199254740991, -9007199254740995, 4611686018427387905]
      step: [1, 3, -1]
    let: {end: $(start + 19 * step)}
    where: max(abs(start), abs(end)) <= (2**53 if dtype == 'float64' else highest(dtype))
    args: {start: $start, end: $end, step: $step, dtype: $dtype}
    expect: {data: "$(range(start, end, step))", dtype: $dtype}
  large_integers_without_dtype:
    matrix: {start: [2147483646, 9007199254740993]}
    args: {start: $start, end: $(start + 3)}
    expect: {data: "$(range(start, start + 3))", dtype: int64}
  large_floats_without_dtype:
    args: {start: 0.0, end: 34359738368.0, step: 17179869184.0}
    expect: {data: [0, 17179869184], dtype: float32}
  large_steps:
    doc: In double precision, the last element would be lost or rounded.
    matrix: {step: [2147483649, 9007199254740993, -9007199254740993], past: [0, 1]}
    let: {end: $(3 * step + (past if step > 0 else -past))}
    args: {start: 0, end: $end, step: $step}
    expect: {data: "$(range(0, end, step))", dtype: int64}
  up_to_the_limits:
    doc: "`end` itself need not fit the dtype."
    matrix: {dtype: integer, step: [1, -1]}
    let:
      last: $(highest(dtype) if step > 0 else lowest(dtype))
      end: $(last if dtype == 'int64' else last + step)
    args: {start: $(end - 5 * step), end: $end, step: $step, dtype: $dtype}
    expect: {data: "$(range(end - 5 * step, end, step))", dtype: $dtype}
  across_the_whole_dtype:
    doc: "`end - start` does not fit the dtype."
    matrix: {dtype: [uint8, int8, int16, int32], sign: [1, -1]}
    let:
      start: $(lowest(dtype) if sign > 0 else highest(dtype))
      end: $(highest(dtype) if sign > 0 else lowest(dtype))
      step: $(sign * (highest(dtype) // 9))
    args: {start: $start, end: $end, step: $step, dtype: $dtype}
    expect: {data: "$(range(start, end, step))", dtype: $dtype}

  zero_step:
    matrix: {dtype: [int32, int64, float32], step: [0, 0.0, -0.0], end: [0, 5]}
    args: {start: 0, end: $end, step: $step, dtype: $dtype}
    raises: step cannot be zero
  step_leads_away_from_end:
    doc: Python's `range` and NumPy give nothing here.
    matrix: {dtype: [int32, int64, float32, float64], reach: [1, 5, -1, -5], size: [1, 7, 0.5]}
    where: size >= 1 or category(dtype) == 'floating'
    args: {start: 2, end: $(2 + reach), step: $(-size if reach > 0 else size), dtype: $dtype}
    raises: step must lead from start to end
  end_below_start:
    matrix: {end: [2, 2.999999999, -1]}
    args: {start: 3, end: $end}
    raises: step must lead from start to end
  negative_end:
    matrix: {end: [-1, -0.5]}
    args: {end: $end}
    raises: step must lead from start to end
  end_not_finite:
    matrix: {end: [inf, -inf, nan]}
    args: {end: $end}
    raises: start and end must be finite
  bounds_not_finite:
    matrix: {bounds: [[0, nan], [nan, 1], [0, inf], [-inf, 0], [inf, inf]]}
    args: {start: "$(bounds[0])", end: "$(bounds[1])", step: 1}
    raises: start and end must be finite
  nan_step:
    args: {start: 0, end: 1, step: nan}
    raises: step cannot be NaN
  count_overflows:
    args: {start: 0, end: 1e30, step: 1}
    raises: the number of elements does not fit 64 bits
  no_order:
    matrix: {dtype: [bool, complex64]}
    args: {end: 3, dtype: $dtype}
    raises: only real numbers form a range

  out_step_left_out:
    args: {start: 2, end: 5, out: {shape: [3], dtype: int32}}
    expect: {data: [2, 3, 4], dtype: int32, view_of: out}
  out_decides_the_precision:
    matrix: {dtype: floating}
    args: {start: 0.1, end: 3.75, step: 0.1, out: {shape: [37], dtype: $dtype}}
    expect: {data: "$([0.1 + i * 0.1 for i in range(37)])", dtype: $dtype, view_of: out}
    tolerance: *rounding
  out_count_at_rounding_boundaries:
    matrix: {dtype: [float32], call: *boundaries}
    args: {start: $call.start, end: $call.end, step: $call.step, out: {shape: [0], dtype: $dtype}}
    expect: {shape: [$call.count], dtype: $dtype, view_of: out}
    tolerance: *rounding
  out_counts_a_partial_step:
    matrix: {dtype: [int32, int64, float32], end: [-8, -1, 1, 8]}
    let: {step: $(3 if end > 0 else -3), values: "$(range(0, end, step))"}
    args: {start: 0, end: $end, step: $step, out: {shape: [$(len(values))], dtype: $dtype}}
    expect: {data: $values, dtype: $dtype, view_of: out}
  out_up_to_end:
    matrix: {end: [0, 2.25, 4099]}
    let: {count: $(int(ceil(end)))}
    args: {end: $end, out: {shape: [$count], data: nan}}
    expect: {data: $(range(count)), view_of: out}
  long_out:
    matrix: {dtype: [int32, float32], layout: [contiguous, stepped]}
    args: {start: 0, end: 66001, step: 1, out: {shape: [66001], dtype: $dtype, layout: $layout, data: 77}}
    expect: {shape: [66001], dtype: $dtype, view_of: out}
    laws:
      counts_up: out[1:] - out[:-1] == 1
  out_holds_large_integers:
    matrix: {dtype: integer}
    let: {end: $(highest(dtype))}
    args: {start: $(end - 3), end: $end, step: 1, out: {shape: [3], dtype: $dtype}}
    expect: {data: "$(range(end - 3, end))", dtype: $dtype, view_of: out}
  out_loses_its_elements:
    args: {start: 2, end: 2, step: 1, out: {shape: [3]}}
    expect: {shape: [0], dtype: float32}
  out_with_a_bad_step:
    matrix: {step: [0, -1]}
    args: {start: 0, end: 3, step: $step, out: {shape: [3]}}
    raises: step must lead from start to end
  out_with_a_bad_end:
    matrix: {end: [-1, inf, nan]}
    args: {end: $end, out: {shape: [3]}}
    raises: end must be finite, and not below zero
  out_overlaps_itself:
    args: {start: 0, end: 4, step: 1, out: {shape: [4], layout: expanded}}
    raises: the elements of `out` share memory
  past_2_24:
    doc: Counting in float32 would repeat elements from here on.
    large: true
    matrix: {dtype: [int32, int64, float64]}
    args: {end: 16777219, dtype: $dtype}
    expect: {shape: [16777219], dtype: $dtype}
use:
  - set: factory_options
    let: {dtypes: real, inferred: int64, shape: [3], data: [0, 1, 2]}
    args: {end: 3}
  - set: factory_options
    prefix: start_
    let: {dtypes: [int64, float32], inferred: int64, shape: [3], data: [2, 3, 4]}
    args: {start: 2, end: 5}
  - set: factory_options
    prefix: step_
    let: {dtypes: real, inferred: int64, shape: [3], data: [7, 4, 1]}
    args: {start: 7, end: 0, step: -3}
  - {set: factory_out, matrix: {end: [1, 67]}, let: {dtypes: real, shape: "$([end])"}, args: {end: $end}}
  - set: factory_out
    prefix: step_
    matrix: {count: [1, 35]}
    let: {dtypes: real, shape: "$([count])"}
    args: {start: 110, end: $(110 - 3 * count), step: -3}
  - set: crossed_shapes
    let: {dtypes: real, ranks: 1, layouts: contiguous}
    matrix: {start: [0, 5], step: [1, 3, -1]}
    where: >-    # every element is a whole number that the dtype holds
      lowest(dtype) <= start + step * shape[0] <= highest(dtype)
      and (category(dtype) == 'integer' or 5 + 3 * shape[0] < 2 / eps(dtype))
    args: {start: $start, end: "$(start + step * shape[0])", step: $step, dtype: $dtype}
