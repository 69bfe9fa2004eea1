format: 1
set: binary_integer_division
doc: An operator that divides to a whole quotient, or gives what is left over.
use:
  - set: binary_arithmetic
    let:
      dtypes: real
      in_place_dtypes: real
      other_values: nonzero
      scalars: [1, -1, 4, 3, -3, 2.0, -0.75]
    skip:
      special_values: integers cannot be divided by zero, so they are tried apart
      special_values_in_bulk: it is there below
      every_broadcast_of_an_image: &four only the four basic operators have such kernels
      low_rank_broadcasts_in_half_types: *four
      broadcasts_of_models: *four
      channels_last_with_a_small_operand: *four
      half_types_broadcast_in_place: *four
      broadcast_operand_of_another_dtype: *four
      uniform_operand: *four
      large_and_transposed: *four
  - set: binary_special
    let: {dtypes: floating}
    skip: {special_value_is_broadcast: it is there already}
scenarios:
  signs:
    doc: Every pair of signs, with a remainder and without.
    matrix: {dtype: [signed, floating], dividends: {inexact: [7, -7, 1, -1], exact: [6, -6, 0]}}
    let: {data: "$(pairs(dividends, [3, -3, 2, -2]))"}
    args:
      self: {data: "$(data[0])", dtype: $dtype, shape: [48]}
      other: {data: "$(data[1])", dtype: $dtype, shape: [48]}
  large_integers:
    doc: >-
      Dividing as floats loses digits, and `(a % b + b) % b` or `a * b < 0` overflows. The lowest
      integer is not divided by -1, which kills `div`.
    matrix: {dtype: integer, left: [huge, precision, units], right: [huge, precision, units]}
    let:
      divisors: $([x for x in special(dtype, right) if x != -1 or left != 'huge'])
      data: $(pairs(special(dtype, left), divisors))
    args:
      self: {data: "$(data[0])", dtype: $dtype}
      other: {data: "$(data[1])", dtype: $dtype}
  nearly_whole_quotients:
    doc: The rounded quotient is whole though the true one is not, as in 1 / 0.1.
    matrix: {dtype: [float32, float64]}
    let: {data: "$(pairs([1, -1, 0.3, 6, 1000], [0.1, -0.1, 0.2, 0.01]))"}
    args:
      self: {data: "$(data[0])", dtype: $dtype}
      other: {data: "$(data[1])", dtype: $dtype}
  large_quotients:
    doc: "`a - b * floor(a / b)` has no correct digit, and the quotient fits no int32."
    matrix: {dtype: [float32, float64], reach: [1e4, 1e10, 1e20]}
    args:
      self: {shape: [35], dtype: $dtype, range: [$(-reach), $reach]}
      other: {shape: [35], dtype: $dtype, values: nonzero}
  integer_division_by_zero:
    doc: On a GPU, torch's documentation allows any result.
    requires: cpu
    matrix: {dtype: [uint8, int64], form: [tensor, scalar]}
    let: {tensor: {data: [1, 2, 0], dtype: $dtype}}
    args:
      self: {data: [4, 5, 6], dtype: $dtype}
      other: $(0 if form == 'scalar' else tensor)
    raises: integers cannot be divided by zero
  complex_numbers:
    matrix: {dtype: complex64}
    args: {self: {shape: [3], dtype: $dtype}, other: {shape: [3], dtype: $dtype}}
    raises: a complex quotient cannot be rounded to a whole number
