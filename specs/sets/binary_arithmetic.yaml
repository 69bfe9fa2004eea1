format: 1
set: binary_arithmetic
doc: An arithmetic operator in all its forms, with a tensor or a Python number as `other`.
let:
  dtypes: all
  in_place_dtypes: all
  other_values: mixed
  scalars: [true, 0, 1, -1, 4, -3, 2.0, 0.5, -0.75, 1.5+2j]
  scalar_write_dtypes: [int64, float32]
use:
  - set: binary
    let: {dtypes: $dtypes, other_values: $other_values, forms: [same, row, column, zero_dim, int16, number]}
  - {set: binary_promotion, let: {dtypes: $dtypes, other_values: $other_values}}
  - {set: binary_in_place, let: {dtypes: $in_place_dtypes, other_values: $other_values}}
  - {set: binary_out, let: {other_values: $other_values}}
  - {set: binary_scalar, let: {dtypes: $dtypes, scalars: $scalars}}
  - binary_scalar_floats
  - binary_scalar_integers
  - {set: binary_scalar_writes, let: {dtypes: $scalar_write_dtypes}}
  - {set: binary_host, let: {dtypes: $dtypes, other_values: $other_values}}
scenarios:
  whole_range:
    matrix: {dtype: [int32, int64, floating]}
    args:
      self: {shape: [131], dtype: $dtype, values: wide}
      other: {shape: [131], dtype: $dtype, values: wide}
