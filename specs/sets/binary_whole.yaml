format: 1
set: binary_whole
doc: A function of two integers. The lowest of a signed dtype is left out, since it has no magnitude.
use:
  - set: binary
    let: {dtypes: integer, main_dtype: int32}
    skip: {special_values: they hold the limits, special_value_is_broadcast: likewise}
  - {set: binary_promotion, let: {dtypes: integer}, skip: {promotion_at_the_limits: they hold the limits}}
  - {set: binary_in_place, let: {dtypes: integer, main_dtype: int32, other_dtypes: [int8], refused_dtypes: bool}}
scenarios:
  signs_and_zeros:
    matrix: {dtype: signed}
    let: {data: "$(pairs([0, 1, -1, 6, -6], [0, 1, 4, -4, -6]))"}
    args: {self: {data: "$(data[0])", dtype: $dtype}, other: {data: "$(data[1])", dtype: $dtype}}
  floats:
    args: {self: {shape: [3]}, other: {shape: [3]}}
    raises: the operands must be integers
  large_operands:
    doc: They are past float32 and past the sign bit of the narrower type, with a large factor in common.
    matrix: {dtype: [uint8, int32]}
    let: {factor: $(highest(dtype) // 7)}
    args:
      self: {data: "$([factor * n for n in [6, 7, 1, 0]] + [highest(dtype)])", dtype: $dtype}
      other: {data: "$([factor * n for n in [3, 7, 5, 7]] + [1])", dtype: $dtype}
