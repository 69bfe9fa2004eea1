format: 1
set: closeness_pairs
doc: >-
  Is this one value close to that one? Each case repeats one pair, and `close` is the answer.
  Either the arithmetic is exact in the dtype or the pair is clear of the threshold, so the answer
  does not depend on how, or in how wide a type, a port rounds.
let:
  result_shape: null
scenarios:
  identical:
    matrix: {dtype: all}
    let: {close: true}
    args:
      self: {shape: [2, 2], data: 1, dtype: $dtype}
      other: {shape: [2, 2], data: 1, dtype: $dtype}
    expect: &answer {data: $close, shape: $result_shape}
  different:
    matrix: {dtype: numeric}
    let: {close: false}
    args:
      self: {data: [[1, 2], [3, 4]], dtype: $dtype}
      other: {data: [[5, 6], [7, 8]], dtype: $dtype}
    expect: *answer
  tenfold_margin:
    doc: Each tolerance alone, ten times too wide and ten times too narrow.
    matrix:
      dtype: [float32, float64]
      pair:
        within_rtol: {a: 1, b: 1.000001, rtol: 1e-5, atol: 0, close: true}
        beyond_rtol: {a: 1, b: 1.0001, rtol: 1e-5, atol: 0, close: false}
        # Around 0, because float32 rounds 1 + 1e-9 to 1.
        within_atol: {a: 0, b: 1e-9, rtol: 0, atol: 1e-8, close: true}
        beyond_atol: {a: 0, b: 1e-7, rtol: 0, atol: 1e-8, close: false}
    let: &stated {close: $pair.close}
    args: &pair_and_tolerances
      self: &a {shape: [2], data: $pair.a, dtype: $dtype}
      other: &b {shape: [2], data: $pair.b, dtype: $dtype}
      rtol: $pair.rtol
      atol: $pair.atol
    expect: *answer

  exact_threshold:
    doc: The bound itself is close and its outer neighbour is not. The two tolerances add up.
    matrix:
      dtype: inexact
      bound:
        absolute: {at: 2, rtol: 0, atol: 0.5}
        relative: {at: 4, rtol: 0.25, atol: 0}
        both: {at: -8, rtol: 0.125, atol: 0.5}
        at_zero: {at: 0, rtol: 0.5, atol: 0.25}
      side: {above: 1, below: -1}
      steps: {inside: -1, "on": 0, outside: 1}
    let:
      edge: $(bound.at + side * (bound.atol + bound.rtol * abs(bound.at)))
      close: $(steps <= 0)
    args: &near_edge
      self: &stepped {shape: [2], data: "$(next_up(edge, dtype, side * steps))", dtype: $dtype}
      other: &at {shape: [2], data: $bound.at, dtype: $dtype}
      rtol: $bound.rtol
      atol: $bound.atol
    expect: *answer
  rounded_threshold:
    doc: Tolerances that no dtype holds exactly. One that passes through a narrower type shows.
    matrix:
      dtype: inexact
      bound:
        absolute: {at: 0, rtol: 0, atol: 0.1}
        relative: {at: 3, rtol: 0.1, atol: 0}
        both: {at: 100, rtol: 0.03, atol: 0.7}
      steps: &margin {inside: -3, outside: 3}
    let: &above
      side: 1
      edge: $(bound.at + bound.atol + bound.rtol * bound.at)
      close: $(steps < 0)
    args: *near_edge
    expect: *answer
  narrow_tolerance:
    doc: A tolerance of a few steps of the dtype is neither dropped nor raised.
    matrix: {dtype: inexact, which: [rtol, atol], steps: [2, 3]}
    let:
      side: 1
      edge: 1
      bound: {at: 1, rtol: $(2 * eps(dtype) * (which == 'rtol')), atol: $(2 * eps(dtype) * (which == 'atol'))}
      close: $(steps == 2)
    args: *near_edge
    expect: *answer
  integer_threshold:
    doc: Integers have tolerances too, and the allowance is not rounded to a whole number.
    matrix:
      dtype: integer
      bound:
        absolute: {at: 10, rtol: 0, atol: 2}
        relative: {at: 40, rtol: 0.25, atol: 0}
        negative: {at: -40, rtol: 0.125, atol: 2}
        fraction: {at: 10, rtol: 0, atol: 1.75}
        fractions_add_up: {at: 6, rtol: 0.25, atol: 0.5}
      side: {above: 1, below: -1}
      steps: {"on": 0, outside: 1}
    let:
      edge: $(bound.at + side * int(bound.atol + bound.rtol * abs(bound.at)))
      close: $(steps == 0)
    where: bound.at >= lowest(dtype)
    args: *near_edge
    expect: *answer
  rtol_scales_other:
    doc: Not `self`, and not the larger, the smaller or the mean of the two.
    matrix:
      dtype: numeric
      pair:
        other_larger: {a: 4, b: 8, rtol: 0.5, atol: 0, close: true}
        self_larger: {a: 8, b: 4, rtol: 0.5, atol: 0, close: false}
        self_zero: {a: 0, b: 5, rtol: 1, atol: 0, close: true}
        other_zero: {a: 5, b: 0, rtol: 100, atol: 0, close: false}
        above_one: {a: 12, b: 3, rtol: 3, atol: 0, close: true}
    let: *stated
    args: *pair_and_tolerances
    expect: *answer
  opposite_signs:
    doc: The values are compared, not their magnitudes, and the allowance may reach across zero.
    matrix:
      dtype: [signed, inexact]
      pair:
        apart: {a: -3, b: 3, rtol: 1, atol: 1, close: false}
        within_atol: {a: 1, b: -1, rtol: 0, atol: 2, close: true}
        within_rtol: {a: -3, b: 3, rtol: 2, atol: 0, close: true}
    let: *stated
    args: *pair_and_tolerances
    expect: *answer

  default_tolerances:
    doc: rtol is 1e-5 and atol 1e-8. Around 0.001 they count equally.
    matrix:
      dtype: &wide [float32, float64, complex]
      bound:
        zero: {at: 0, rtol: 1e-5, atol: 1e-8}
        small: {at: 0.0009765625, rtol: 1e-5, atol: 1e-8}
        one: {at: 1, rtol: 1e-5, atol: 1e-8}
        large: {at: 1099511627776, rtol: 1e-5, atol: 1e-8}
      steps: *margin
    let: *above
    args: {self: *stepped, other: *at}
    expect: *answer
  default_atol:
    doc: Giving one tolerance leaves the other at its default.
    matrix: {dtype: [float32, float64, bfloat16], rtol: [0, 0.5], steps: *margin}
    let: {side: 1, edge: 1e-8, bound: {at: 0}, close: $(steps < 0)}
    args: {self: *stepped, other: *at, rtol: $rtol}
    expect: *answer
  default_rtol:
    matrix: {dtype: [float32, float64], atol: [0, 0.001], steps: *margin}
    let: {side: 1, edge: $(128.00128 + atol), bound: {at: 128}, close: $(steps < 0)}
    args: {self: *stepped, other: *at, atol: $atol}
    expect: *answer
  default_for_half_types:
    doc: The defaults do not widen with the dtype, so they are below one step of a half type.
    matrix: {dtype: half, at: [0, 0.001, 1, -1000], steps: [1, -1]}
    where: at != 0 or dtype == 'float16'
    let: {close: false}
    args:
      self: {shape: [2], data: "$(next_up(at, dtype, steps))", dtype: $dtype}
      other: {shape: [2], data: $at, dtype: $dtype}
    expect: *answer
  default_for_integers:
    doc: The default rtol lets large integers differ.
    matrix:
      dtype: [int32, int64]
      pair:
        small: {a: 50001, b: 50000, close: false}
        within: {a: 1000009, b: 1000000, close: true}
        beyond: {a: 1000011, b: 1000000, close: false}
        huge: {a: -2000010000, b: -2000000000, close: true}
    let: *stated
    args: {self: *a, other: *b}
    expect: *answer

  zero_tolerance:
    doc: Only equal values are close. A tolerance of 0 is not one that was left out.
    matrix:
      dtype: numeric
      at: {one: 1, highest: $(highest(dtype))}
      steps: [0, 1]
    let: {close: $(steps == 0)}
    args: &exactly
      self: {shape: [2], data: "$(next_down(at, dtype, steps))", dtype: $dtype}
      other: {shape: [2], data: $at, dtype: $dtype}
      rtol: 0
      atol: 0
    expect: *answer
  zero_tolerance_past_float_precision:
    doc: Neighbouring integers that a float would merge.
    matrix: {dtype: [int16, int32, int64], bits: [8, 11, 24, 53]}
    let: {at: $(2 ** bits + 1), steps: 1, close: false}
    where: at < highest(dtype)
    args: *exactly
    expect: *answer
  integer_precision:
    doc: Within a tolerance too, integers keep at least the 24 bits of float32.
    matrix: {dtype: [int16, int32, int64], bits: [8, 11, 23], gap: [1, 2]}
    let: {pair: {a: $(2 ** bits + 1 + gap), b: $(2 ** bits + 1)}, close: $(gap == 1)}
    where: pair.a < highest(dtype)
    args: {self: *a, other: *b, rtol: 0, atol: 1}
    expect: *answer
  signed_zeros:
    matrix: {dtype: inexact, tolerance: {zero: 0, negative_zero: -0.0, some: 1e-5}}
    let: {close: true}
    args:
      self: {data: [0.0, -0.0], dtype: $dtype}
      other: {data: [-0.0, 0.0], dtype: $dtype}
      rtol: $tolerance
      atol: $tolerance
    expect: *answer
  tiny_values:
    doc: Nothing is flushed to zero, and no floor is put under a tolerance.
    matrix:
      dtype: inexact
      unit: {subnormal: $(subnormal(dtype)), normal: $(tiny(dtype))}
      pair:
        against_zero: {a: $unit, b: 0, rtol: 0, atol: 0, close: false}
        within_atol: {a: $(2 * unit), b: 0, rtol: 0, atol: $(3 * unit), close: true}
        beyond_atol: {a: $(4 * unit), b: 0, rtol: 0, atol: $(3 * unit), close: false}
        within_rtol: {a: $(9 * unit), b: $(8 * unit), rtol: 0.25, atol: 0, close: true}
        beyond_rtol: {a: $(11 * unit), b: $(8 * unit), rtol: 0.25, atol: 0, close: false}
    let: *stated
    args: *pair_and_tolerances
    expect: *answer
  huge_values:
    doc: A narrower type, a square or a sum of the two overflows here.
    matrix:
      dtype: inexact
      pair:
        within: {a: $(highest(dtype) * 0.875), b: max, rtol: 0.25, atol: 0, close: true}
        beyond: {a: $(highest(dtype) * 0.5), b: max, rtol: 0.25, atol: 0, close: false}
        opposite: {a: min, b: max, rtol: 0.25, atol: 1, close: false}
        within_atol: {a: $(highest(dtype) / 8), b: 0, rtol: 0, atol: $(highest(dtype) / 4), close: true}
        beyond_atol: {a: $(highest(dtype) / 2), b: 0, rtol: 0, atol: $(highest(dtype) / 4), close: false}
        allowance_overflows: {a: 0, b: max, rtol: 4, atol: 0, close: true}
    let: *stated
    args: *pair_and_tolerances
    expect: *answer
  integer_overflow:
    doc: Neither the difference nor a magnitude wraps around.
    matrix:
      dtype: integer
      pair:
        max_and_min: {a: max, b: min, rtol: 0, atol: 2, close: false}
        min_and_max: {a: min, b: max, rtol: 0, atol: 2, close: false}
        min_and_one: {a: min, b: 1, rtol: 0, atol: 2, close: $(dtype == 'uint8')}
        min_and_zero: {a: min, b: 0, rtol: 0, atol: 2, close: $(dtype == 'uint8')}
        magnitude_of_min: {a: $(lowest(dtype) // 4 * 3), b: min, rtol: 0.5, atol: 0, close: true}
        atol_past_the_range: {a: min, b: max, rtol: 0, atol: $(4.0 * highest(dtype) + 4), close: true}
        high_bits_only: {a: $(highest(dtype) // 2 + 1), b: 0, rtol: 0, atol: 2, close: false}
    let: *stated
    args: *pair_and_tolerances
    expect: *answer
  bools:
    doc: They count as 0 and 1, with tolerances.
    matrix: {a: [0, 1], b: [0, 1], rtol: [0, 1], atol: [0, 0.5, 1]}
    let: {close: $(abs(a - b) <= atol + rtol * b)}
    args:
      self: {shape: [2], data: $a, dtype: bool}
      other: {shape: [2], data: $b, dtype: bool}
      rtol: $rtol
      atol: $atol
    expect: *answer

  nans:
    doc: NaN is close to nothing but NaN, and to that only with `equal_nan`.
    matrix:
      dtype: inexact
      pair:
        both: {a: nan, b: nan}
        signs_differ: {a: nan, b: "$(copysign(nan, -1))"}
        in_self: {a: nan, b: 0}
        in_other: {a: 0, b: nan}
        infinite_self: {a: inf, b: nan}
        infinite_other: {a: nan, b: inf}
      equal_nan: [false, true]
      tolerance: [0, 1]
    let: {close: $(equal_nan and isnan(pair.a) and isnan(pair.b))}
    args: {self: *a, other: *b, rtol: $tolerance, atol: $tolerance, equal_nan: $equal_nan}
    expect: *answer
  default_equal_nan:
    matrix: {dtype: inexact}
    let: {pair: {a: nan, b: nan}, close: false}
    args: {self: *a, other: *b}
    expect: *answer
  equal_nan_without_nans:
    doc: The flag changes nothing else, and dtypes that have no NaN take it too.
    matrix: {dtype: all, atol: [0.5, 1]}
    let: {pair: {a: 0, b: 1}, close: $(atol == 1)}
    args: {self: *a, other: *b, rtol: 0, atol: $atol, equal_nan: true}
    expect: *answer
  infinities:
    doc: An infinity is close to itself alone, though inf - inf is NaN and rtol * inf allows all.
    matrix:
      dtype: inexact
      pair:
        positive: {a: inf, b: inf}
        negative: {a: -inf, b: -inf}
        opposite: {a: inf, b: -inf}
        in_self: {a: inf, b: max}
        in_other: {a: max, b: inf}
        negative_in_other: {a: 1, b: -inf}
      given:
        no_tolerance: {rtol: 0, atol: 0, equal_nan: false}
        atol: {rtol: 0, atol: 1, equal_nan: false}
        rtol: {rtol: 0.5, atol: 0, equal_nan: false}
        equal_nan: {rtol: 0.5, atol: 1, equal_nan: true}
    let: {close: $(pair.a == pair.b)}
    args: {self: *a, other: *b, rtol: $given.rtol, atol: $given.atol, equal_nan: $given.equal_nan}
    expect: *answer
  infinite_tolerance:
    doc: It covers every finite difference, and no other.
    matrix:
      dtype: floating
      pair:
        atol: {a: -1000, b: 1, rtol: 0, atol: inf, close: true}
        rtol: {a: -1000, b: 1, rtol: inf, atol: 0, close: true}
        equal_zeros: {a: 0, b: 0, rtol: inf, atol: 0, close: true}
        infinite_self: {a: inf, b: 1, rtol: 0, atol: inf, close: false}
        infinite_other: {a: 1, b: inf, rtol: 0, atol: inf, close: false}
        with_nan: {a: nan, b: 1, rtol: 0, atol: inf, close: false}
    let: *stated
    args: *pair_and_tolerances
    expect: *answer

  complex_modulus:
    doc: The difference and `other` are measured by their modulus, not part by part.
    matrix:
      dtype: complex
      pair:
        each_part_within: {a: 4+5j, b: 1+1j, rtol: 0, atol: 4.9, close: false}
        sum_of_parts_beyond: {a: 4+5j, b: 1+1j, rtol: 0, atol: 5.1, close: true}
        within_rtol: {a: 4.2+4j, b: 3+4j, rtol: 0.25, atol: 0, close: true}
        beyond_rtol: {a: 3+5.3j, b: 3+4j, rtol: 0.25, atol: 0, close: false}
        imaginary_other: {a: 1+8j, b: 0+8j, rtol: 0.25, atol: 0, close: true}
        conjugate: {a: 3+4j, b: 3-4j, rtol: 0.25, atol: 1, close: false}
        parts_swapped: {a: 1+4j, b: 4+1j, rtol: 0.25, atol: 1, close: false}
        imaginary_step: {a: "$(complex(1, 1 + eps(dtype)))", b: 1+1j, rtol: 0, atol: 0, close: false}
    let: *stated
    args: *pair_and_tolerances
    expect: *answer
  complex_nans:
    doc: A NaN in either part makes the number NaN, whatever the other part holds.
    matrix:
      dtype: complex
      pair:
        imaginary: {a: "$(complex(1, nan))", b: "$(complex(1, nan))"}
        other_parts_differ: {a: "$(complex(nan, 1))", b: "$(complex(nan, 5))"}
        in_different_parts: {a: "$(complex(nan, 1))", b: "$(complex(1, nan))"}
        one_side: {a: "$(complex(1, nan))", b: 1+0j}
      equal_nan: [false, true]
    let: {close: $(equal_nan and isnan(pair.b))}
    args: {self: *a, other: *b, equal_nan: $equal_nan}
    expect: *answer
  complex_infinities:
    doc: With an infinite part, only equality counts.
    matrix:
      dtype: complex
      pair:
        equal: {a: "$(complex(1, inf))", b: "$(complex(1, inf))", close: true}
        finite_parts_differ: {a: "$(complex(inf, 1))", b: "$(complex(inf, 1.5))", close: false}
        in_different_parts: {a: "$(complex(inf, 1))", b: "$(complex(1, inf))", close: false}
        in_other: {a: 1+1j, b: "$(complex(1, inf))", close: false}
    let: *stated
    args: {self: *a, other: *b, rtol: 0.5, atol: 1}
    expect: *answer
