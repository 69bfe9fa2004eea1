format: 1
set: binary_bound
doc: Holds `self` at a bound `other`, a tensor or a number. A NaN on either side gives NaN.
use:
  - {set: binary, let: {dtypes: real, forms: [same, row, column, zero_dim, int16, number]}}
  - {set: binary_promotion, let: {dtypes: real}}
  - {set: binary_in_place, let: {dtypes: real}}
  - {set: binary_scalar, let: {dtypes: real, scalars: [0, 1, 3, -2, 2.0, -0.75]}}
  - binary_scalar_floats
  - binary_scalar_writes
  - binary_neighbours
