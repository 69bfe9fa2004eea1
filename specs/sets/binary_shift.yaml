format: 1
set: binary_shift
doc: Shifts the bits of `self`. A count that is negative, or as large as the width, shifts all of them out.
use:
  - set: binary
    let: {dtypes: integer, main_dtype: int32, other_values: positive, forms: [same, row, column, zero_dim, int16, number]}
  - {set: binary_promotion, let: {dtypes: integer, other_values: positive}}
  - set: binary_in_place
    let: {dtypes: integer, main_dtype: int32, other_values: positive, other_dtypes: [int8], refused_dtypes: bool}
  - {set: binary_scalar, let: {dtypes: integer, main_dtype: int32, scalars: [0, 1, 7, 33, 64]}}
  - {set: binary_host, let: {dtypes: integer, other_values: positive}}
scenarios:
  every_count:
    doc: x86 takes the count modulo the width.
    matrix: {dtype: integer}
    args:
      self: {shape: [70], dtype: $dtype, values: wide}
      other: {data: "$(range(-2 if lowest(dtype) else 0, 68))", shape: [70], dtype: $dtype}
  number_first:
    args: {self: -77, other: {data: [0, 1, 5], dtype: int32}}
  floats:
    args: {self: {shape: [3]}, other: {shape: [3]}}
    raises: the operands must be integers
