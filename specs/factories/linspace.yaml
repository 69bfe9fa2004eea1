format: 1
op: linspace
signature:
  - linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
  - linspace.out(Scalar start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)
  - linspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)
  - linspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)
  - linspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)
doc: >
  `steps` evenly spaced values from `start` to `end`, both included exactly. The dtype is float32, or
  complex64 for a complex end point. Ranges wider than the dtype's largest number are left out:
  torch fills them with NaN.
laws:
  one_element_a_step: shape(out) == [steps]
  starts_at_start: steps < 1 or (steps > 1 and not isfinite(1.0 * end - start)) or equal(out[0], cast(start, dtype(out)))
  ends_at_end: steps < 2 or not isfinite(1.0 * end - start) or out[-1] == cast(end, dtype(out))
search:
  where: abs(1.0 * end - start) < 1e38
  reason: What lies between ends that are not finite, or too far apart, is left open.
scenarios:
  example:
    args: {start: -1, end: 1, steps: 5}
    expect: {data: [-1, -0.5, 0, 0.5, 1], dtype: float32}
  few_steps:
    doc: One step gives `start`, with no division by zero.
    matrix: {dtype: numeric, steps: [0, 1, 2], ends: [[3, 10], [10, 3], [4, 4]]}
    args: {start: "$(ends[0])", end: "$(ends[1])", steps: $steps, dtype: $dtype}
    expect: {data: "$(ends[:steps])", dtype: $dtype}
  whole_steps:
    doc: torch fills the second half backwards from `end`, so both odd and even counts matter.
    matrix: {dtype: numeric, steps: [3, 4, 8, 9, 17, 18, 33, 64, 67], line: [[0, 1], [100, -1], [-70, 2]]}
    let: {values: "$([line[0] + i * line[1] for i in range(steps)])"}
    where: min(values) >= lowest(dtype)
    args: {start: "$(values[0])", end: "$(values[-1])", steps: $steps, dtype: $dtype}
    expect: {data: $values, dtype: $dtype}
    tolerance: &rounding
      - ulps: {default: 4, float16: 3, bfloat16: 3}
        scale: max(abs(start), abs(end))
        reason: >
          The end points, the step, the product and the sum may each be rounded to the dtype, as torch
          does for half types too. The error does not grow with `steps`, as it does when they are added up.
  exact_fractions:
    doc: With a power of two of intervals, no formula has anything to round.
    matrix: {dtype: inexact, steps: [3, 5, 9, 17, 33], ends: [[0, 1], [-2, 2], [1.5, -0.5]]}
    args: &between {start: "$(ends[0])", end: "$(ends[1])", steps: $steps, dtype: $dtype}
    expect: {data: "$([ends[0] + i * (ends[1] - ends[0]) / (steps - 1) for i in range(steps)])", dtype: $dtype}
  rounded_steps:
    doc: "`start + (steps - 1) * step` misses `end` for some of these."
    matrix:
      dtype: inexact
      steps: [2, 4, 7, 38, 50, 256]
      ends: [[0, 1], [0.1, 0.7], [-3.3, 9.1], [5.7, -0.001], [-100.1, -99.2], [1000, 0.1]]
    args: *between
    expect: {shape: [$steps], dtype: $dtype}
    laws: &on_the_line
      on_the_line: >
        close(out, start + (end - start) * (tensor(range(steps)) / max(steps - 1, 1)),
              4 * eps(dtype(out)) * max(abs(start), abs(end)))
    tolerance: *rounding
  error_does_not_accumulate:
    matrix: {dtype: inexact, steps: [1001, 4099, 66001], ends: [[-1, 1], [0.3, 77.7]]}
    where: steps == 1001 or (eps(dtype) < 1e-6 and (steps == 4099 or category(dtype) == 'floating'))
    args: *between
    expect: {shape: [$steps], dtype: $dtype}
    laws: *on_the_line
    tolerance: *rounding
  equal_ends:
    matrix: {dtype: inexact, value: [0, 0.1, -7.3], steps: [3, 50]}
    args: {start: $value, end: $value, steps: $steps, dtype: $dtype}
    expect: {data: $value, shape: [$steps], dtype: $dtype}
    tolerance:
      - {ulps: 1, reason: A weighted sum of the two end points may round.}
  extreme_magnitudes:
    matrix: {dtype: floating, step: {huge: $(0.25 / tiny(dtype)), tiny: $(tiny(dtype)), subnormal: $(subnormal(dtype))}}
    args: {start: 0, end: $(8 * step), steps: 9, dtype: $dtype}
    expect: {data: "$([i * step for i in range(9)])", dtype: $dtype}
  ends_far_apart_in_magnitude:
    doc: The small end point is lost in `end - start`, and must still come out exactly.
    matrix: {dtype: [bfloat16, float32, float64], ends: [[1e30, 1], [1e-30, -1e10], [-1, 1e-30]], steps: [2, 19]}
    args: *between
    expect: {shape: [$steps], dtype: $dtype}
    tolerance: *rounding
  one_step_ignores_end:
    matrix: {dtype: floating, end: [inf, nan]}
    args: {start: 0.1, end: $end, steps: 1, dtype: $dtype}
    expect: {data: [0.1], dtype: $dtype}
  nan_spreads:
    matrix: {dtype: floating, ends: [[nan, 1], [1, nan]], steps: [5]}
    args: *between
    expect: {data: nan, shape: [5], dtype: $dtype}
    unspecified:
      - kind: value
        where: tensor([not isnan(start), false, false, false, not isnan(end)])
        reason: The other end point may be copied, or be worked out from the NaN step as torch does.
  complex_ends:
    matrix:
      dtype: complex
      ends: {both: [1+2j, -3.3+0.7j], start: [0.1+1j, 4], end: [-1, 2.2j], same_real_part: [1+1j, 1+9j]}
      steps: [1, 2, 5, 38]
    args: *between
    expect: {shape: [$steps], dtype: $dtype}
    laws: *on_the_line
    tolerance: *rounding

  float32_for_real_ends:
    doc: Unlike in `arange`, integers do not make it int64.
    matrix: {start: [0, 0.0, false], end: [1, 1.0, true], steps: [0, 3]}
    args: {start: $start, end: $end, steps: $steps}
    expect: {data: "$([0, 0.5, 1][:steps])", dtype: float32}
  complex64_for_a_complex_end:
    matrix: {ends: {start: [2j, 4], end: [4, 2j], both: [1+1j, 3+5j], no_imaginary_part: [1+0j, 3]}}
    args: {start: "$(ends[0])", end: "$(ends[1])", steps: 3}
    expect: {data: ["$(ends[0])", "$(sum(ends) / 2)", "$(ends[1])"], dtype: complex64}
  complex64_on_meta:
    args: {start: 2j, end: 4, steps: 3, device: meta}
    expect: {shape: [3], dtype: complex64, device: meta}

  integers_truncate:
    doc: >
      Towards zero, and each value on its own: the step is not truncated. No inner value is near a
      whole number, where rounding would decide.
    matrix: {dtype: integer, ends: [[0, 10], [10, 0], [3, 103], [-10, 0], [0, -10], [-50, 75]], steps: [4, 8, 38]}
    where: min(ends) >= lowest(dtype)
    args: *between
    expect: {data: "$([int(ends[0] + i * (ends[1] - ends[0]) / (steps - 1)) for i in range(steps)])", dtype: $dtype}
  integer_ends_truncate_first:
    matrix: {dtype: [int32, int64]}
    args: {start: 0.9, end: 2.9, steps: 5, dtype: $dtype}
    expect: {data: [0, 0, 1, 1, 2], dtype: $dtype}
  across_the_whole_dtype:
    doc: "`end - start` does not fit the dtype."
    matrix: {dtype: [uint8, int8, int16, int32], sign: [1, -1]}
    let: {values: "$(range(lowest(dtype), highest(dtype) + 1, (highest(dtype) - lowest(dtype)) // 3)[::sign])"}
    args: {start: "$(values[0])", end: "$(values[-1])", steps: 4, dtype: $dtype}
    expect: {data: $values, dtype: $dtype}
  large_integers:
    doc: Past what float32 and int32 hold. torch works in double precision, so nothing past 2**53 is asked.
    matrix: {dtype: [int32, int64, float64], start: [16777217, -1099511627777], step: [1, 33554433]}
    where: abs(start) <= highest(dtype)
    args: {start: $start, end: $(start + 16 * step), steps: 17, dtype: $dtype}
    expect: {data: "$(range(start, start + 17 * step, step))", dtype: $dtype}
  long_integers:
    matrix: {dtype: [int16, int32, int64], steps: [128, 1026, 4099, 65537]}
    where: 3 * steps <= highest(dtype)
    args: {start: -5, end: $(3 * steps - 8), steps: $steps, dtype: $dtype}
    expect: {shape: [$steps], dtype: $dtype}
    laws:
      evenly_spaced: out[1:] - out[:-1] == 3
  steps_past_32_bits:
    args: {start: 0, end: 1, steps: 4294967299, device: meta}
    expect: {shape: [4294967299], dtype: float32, device: meta}

  tensor_ends:
    doc: Their dtype has no say in the result's, unless it is complex.
    matrix: {dtype: numeric, given: &forms [start, end, both], steps: [0, 1, 5]}
    let: {first: {data: 1, dtype: $dtype}, last: {data: 3, dtype: $dtype}}
    args: &in_each_form
      start: $(1 if given == 'end' else first)
      end: $(3 if given == 'start' else last)
      steps: $steps
    expect:
      data: "$([1, 1.5, 2, 2.5, 3][:steps])"
      dtype: $('complex64' if category(dtype) == 'complex' else 'float32')
      view_of: nothing
  tensor_ends_keep_their_precision:
    matrix: {dtype: [float32, float64, complex128], given: *forms, end_dtype: [float16, float32, float64], steps: [2, 38]}
    let: {first: {data: 0.1, dtype: float64, layout: offset}, last: {data: 7.7, dtype: $end_dtype, layout: offset}}
    args: {start: $(0.3 if given == 'end' else first), end: $(9.1 if given == 'start' else last), steps: $steps, dtype: $dtype}
    expect: {shape: [$steps], dtype: $dtype, view_of: nothing}
    laws: *on_the_line
    tolerance: *rounding
  tensor_start_is_read_whole:
    matrix:
      dtype: [int64, float32, float64]
      group: [nans, infinities, zeros, tiny, precision]
      end: [0, -1]
    let: {value: "$(special(dtype, group)[end])"}
    args: {start: {data: $value, dtype: $dtype}, end: 1, steps: 1, dtype: $dtype}
    expect: {data: [$value], dtype: $dtype}
  bool_tensor_ends:
    args: {start: {data: 0, dtype: bool}, end: {data: 1, dtype: bool}, steps: 3}
    expect: {data: [0, 0.5, 1], dtype: float32}
  complex_tensor_ends:
    matrix: {dtype: complex, given: *forms}
    let: {first: {data: 1+2j, dtype: $dtype}, last: {data: 3-6j, dtype: $dtype}}
    args: {start: $(1+2j if given == 'end' else first), end: $(3-6j if given == 'start' else last), steps: 3, dtype: $dtype}
    expect: {data: [1+2j, 2-2j, 3-6j], dtype: $dtype}
  tensor_ends_to_any_dtype:
    matrix: {dtype: numeric, given: *forms}
    let: {first: {data: 9}, last: {data: 1, dtype: int64}}
    args: {start: $(9 if given == 'end' else first), end: $(1 if given == 'start' else last), steps: 5, dtype: $dtype}
    expect: {data: [9, 7, 5, 3, 1], dtype: $dtype}
  tensor_ends_to_integers:
    matrix: {given: *forms}
    let: {first: {data: 16777217, dtype: int64}, last: {data: 16777221, dtype: int32}}
    args: {start: $(16777217 if given == 'end' else first), end: $(16777221 if given == 'start' else last), steps: 3, dtype: int64}
    expect: {data: [16777217, 16777219, 16777221], dtype: int64}
  tensor_ends_on_meta:
    matrix: {given: *forms}
    let: {first: {data: 1}, last: {data: 3}}
    args: {start: $(1 if given == 'end' else first), end: $(3 if given == 'start' else last), steps: 5, device: meta}
    expect: {shape: [5], dtype: float32, device: meta}
  tensor_ends_with_out:
    matrix: {dtype: numeric, given: *forms, held: [[5], [0]], layout: [contiguous, stepped]}
    let: {first: {data: 1}, last: {data: 9, dtype: int64}}
    where: (held == [5] and layout == 'contiguous') or (dtype == 'float32' and (held == [5] or layout == 'contiguous'))
    args:
      start: $(1 if given == 'end' else first)
      end: $(9 if given == 'start' else last)
      steps: 5
      out: {shape: $held, dtype: $dtype, layout: $layout}
    expect: {data: [1, 3, 5, 7, 9], dtype: $dtype, view_of: out}
  tensor_ends_with_dims:
    doc: NumPy broadcasts them.
    matrix: {given: *forms, shape: [[1], [2], [0]], steps: [3]}
    let: {first: {shape: $shape}, last: {shape: $shape}}
    args: *in_each_form
    raises: a tensor end point must be 0-d
  tensor_ends_with_negative_steps:
    matrix: {given: *forms, steps: [-1]}
    let: {first: {data: 1}, last: {data: 3}}
    args: *in_each_form
    raises: steps cannot be negative

  negative_steps:
    matrix: {dtype: [int64, float32], steps: [-1, -5]}
    args: {start: 0, end: 1, steps: $steps, dtype: $dtype}
    raises: steps cannot be negative
  complex_ends_as_real:
    matrix: {dtype: [int64, float32, float64], ends: {start: [1j, 2], end: [2, 1j]}, steps: [3]}
    args: *between
    raises: a real dtype cannot hold an imaginary part
  ends_out_of_range:
    matrix: {dtype: [uint8, int8], ends: [[0, 300], [300, 0]], steps: [3]}
    args: *between
    raises: the dtype cannot hold an end point
  as_bool:
    args: {start: 0, end: 1, steps: 3, dtype: bool}
    raises: bools cannot be evenly spaced

  out_decides_the_precision:
    matrix: {dtype: inexact, steps: [1, 38]}
    args: {start: 0.1, end: 7.7, steps: $steps, out: {shape: [$steps], dtype: $dtype}}
    expect: {shape: [$steps], dtype: $dtype, view_of: out}
    tolerance: *rounding
  out_truncates_to_integers:
    matrix: {dtype: signed}
    args: {start: -10, end: 10, steps: 4, out: {shape: [4], dtype: $dtype}}
    expect: {data: [-10, -3, 3, 10], dtype: $dtype, view_of: out}
  long_out:
    matrix: {layout: [contiguous, stepped]}
    args: {start: -3.3, end: 9.1, steps: 66001, out: {shape: [66001], layout: $layout, data: nan}}
    expect: {shape: [66001], view_of: out}
    laws: *on_the_line
    tolerance: *rounding
  out_loses_its_elements:
    args: {start: 0, end: 1, steps: 0, out: {shape: [3]}}
    expect: {shape: [0], dtype: float32}
  out_with_negative_steps:
    args: {start: 0, end: 1, steps: -1, out: {shape: [3]}}
    raises: steps cannot be negative
  out_cannot_hold_complex_ends:
    args: {start: 0, end: 1j, steps: 3, out: {shape: [3]}}
    raises: a real dtype cannot hold an imaginary part
  out_overlaps_itself:
    args: {start: 0, end: 1, steps: 4, out: {shape: [4], layout: expanded}}
    raises: the elements of `out` share memory
  crossed:
    doc: Each dtype meets each length, in both directions.
    pairwise: true
    matrix: {dtype: inexact, size_class: all, ends: [[0, 1], [9.5, -3.25]]}
    let: {steps: "$(shape_of(size_class, 1)[0])"}
    where: steps < 2000 or eps(dtype) < 1e-6
    args: *between
    tolerance: *rounding
  descending_timesteps:
    doc: A negative step that passes through an unsigned or a truncated number drifts.
    matrix: {dtype: [int32, int64, float32], steps: [28, 112, 1000]}
    args: {start: 999, end: 0, steps: $steps, dtype: $dtype}
    tolerance: *rounding
use:
  - set: factory_options
    let: {dtypes: numeric, shape: [3], data: [2, 5, 8]}
    args: {start: 2, end: 8, steps: 3}
  - set: factory_out
    matrix: {steps: [1, 2, 33]}
    let: {dtypes: numeric, shape: "$([steps])"}
    args: {start: 3, end: 67, steps: $steps}
