format: 1
set: factory_fill
doc: >
  How a Python number becomes an element. The spec's `args` give the shape, and pass `$dtype` on in
  whatever way the overload takes it.
let:
  shape: [3]                             # of the result
  given: $value                          # how the number is passed
scenarios:
  limits:
    matrix:
      dtype: numeric
      value:
        lowest: $(lowest(dtype))
        above_lowest: $(next_up(lowest(dtype), dtype))
        below_highest: $(next_down(highest(dtype), dtype))
        highest: $(highest(dtype))
    args: {fill_value: $given}
    expect: {data: $value, shape: $shape, dtype: $dtype}
  ordinary_numbers:
    doc: 0, 1 and -1 invite a shortcut through memset; the bytes of 258 differ from each other.
    matrix: {dtype: numeric, value: [0, 1, -1, 258, 1.0]}
    where: lowest(dtype) <= value <= highest(dtype)
    args: {fill_value: $given}
    expect: {data: $value, shape: $shape, dtype: $dtype}
  large_integers:
    doc: Integers that bfloat16, float16, int16, float32, int32 and float64 cannot hold.
    matrix:
      dtype: [int16, int32, int64, inexact]
      value: [257, -2049, 40001, 16777217, 2147483649, -4294967297, 9007199254740993, -9007199254740993]
    where: abs(value) <= highest(dtype)
    args: {fill_value: $given}
    expect: {data: $value, shape: $shape, dtype: $dtype}
  fractions:
    doc: A number that passes through a narrower float on its way loses its last bits.
    matrix: {dtype: inexact, value: {tenth: 0.1, minus_third: $(-1 / 3), after_one: $(1 + eps(dtype))}}
    args: {fill_value: $given}
    expect: {data: $value, shape: $shape, dtype: $dtype}
  rounds_to_nearest_even:
    matrix:
      dtype: [half, float32, complex64]
      sign: [1, -1]
      place:                             # in gaps above 1
        below_half: {asked: 0.25, held: 0}
        tie_down: {asked: 0.5, held: 0}
        above_half: {asked: 0.75, held: 1}
        tie_up: {asked: 1.5, held: 2}
    let: {value: $(sign * (1 + place.asked * eps(dtype)))}
    args: {fill_value: $given}
    expect: {data: $(sign * (1 + place.held * eps(dtype))), shape: $shape, dtype: $dtype}
  negative_zero:
    doc: -0.0 equals 0, so a shortcut for zeros loses its sign.
    matrix: {dtype: inexact}
    let: {value: -0.0}
    args: {fill_value: $given}
    expect: {data: -0.0, shape: $shape, dtype: $dtype}
  not_finite:
    matrix: {dtype: inexact, value: [nan, inf, -inf]}
    args: {fill_value: $given}
    expect: {data: $value, shape: $shape, dtype: $dtype}
  tiny_numbers:
    matrix:
      dtype: inexact
      value:
        smallest_normal: $(tiny(dtype))
        subnormal: $(subnormal(dtype))
        negative_subnormal: $(-3 * subnormal(dtype))
        underflows: $(subnormal(dtype) / 4)
    args: {fill_value: $given}
    expect: {data: $value, shape: $shape, dtype: $dtype}
  floats_truncate_to_integers:
    matrix:
      dtype: integer
      value: [0.5, 0.9999999999, 1.5, 2.7, 126.9, -0.9, -1.5, -2.7, 16777217.5, -4294967297.5, 4503599627370497.0]
    where: lowest(dtype) <= value <= highest(dtype)
    args: {fill_value: $given}
    expect: {data: $(int(value)), shape: $shape, dtype: $dtype}
  anything_but_zero_is_true:
    doc: Through a byte, an integer or a float32 first, some of these become zero.
    matrix:
      dtype: [bool]
      value: [false, true, 0, 0.0, -0.0, 1, 2, -1, 256, 4294967296, 0.5, 1e-300, inf, nan]
    args: {fill_value: $given}
    expect: {data: $(value != 0), shape: $shape, dtype: bool}
  bools_are_zero_and_one:
    matrix: {dtype: numeric, value: [false, true]}
    args: {fill_value: $given}
    expect: {data: $(int(value)), shape: $shape, dtype: $dtype}
  complex_numbers:
    matrix:
      dtype: complex
      value:
        both_parts: 1.5-2.5j
        imaginary: 2j
        fractions: 0.1+0.7j
        negative_zero_real: $(complex(-0.0, 1))
        negative_zero_imaginary: $(complex(1, -0.0))
        infinite_part: $(complex(1, inf))
        nan_part: $(complex(nan, 2))
    args: {fill_value: $given}
    expect: {data: $value, shape: $shape, dtype: $dtype}
  complex_with_no_imaginary_part:
    matrix: {dtype: [int32, float32]}
    let: {value: 3+0j}
    args: {fill_value: $given}
    expect: {data: 3, shape: $shape, dtype: $dtype}
  negative_integers_wrap_to_uint8:
    doc: torch allows this on purpose, so that -1 sets every bit.
    matrix: {dtype: [uint8], value: [-1, -128]}
    args: {fill_value: $given}
    expect: {data: $(256 + value), shape: $shape, dtype: uint8}
  integer_out_of_range:
    matrix:
      dtype: [uint8, int8, int16, int32]
      value:
        one_above: $(highest(dtype) + 1)
        one_below: $(-256 if dtype == 'uint8' else lowest(dtype) - 1)
        wraps_to_one: 4294967297
    args: {fill_value: $given}
    raises: the dtype cannot hold the integer
  float_out_of_integer_range:
    matrix: {dtype: integer, value: {above: $(2.0 * highest(dtype)), below: $(2.0 * lowest(dtype) - 2)}}
    args: {fill_value: $given}
    raises: the integer dtype cannot hold the float
  not_finite_as_integer:
    matrix: {dtype: [uint8, int32, int64], value: [nan, inf, -inf]}
    args: {fill_value: $given}
    raises: an integer cannot be NaN or infinite
  float_out_of_range:
    doc: The half types are left out, as torch refuses or gives inf depending on the element count.
    matrix: {dtype: [float32, complex64], value: [1e39, -1e39, 1e39j]}
    where: dtype == 'complex64' or not is_complex(value)
    args: {fill_value: $given}
    raises: a finite number must not become infinite
  complex_as_real:
    matrix: {dtype: [int64, float32, float64]}
    let: {value: 1+2j}
    args: {fill_value: $given}
    raises: a real dtype cannot hold an imaginary part
