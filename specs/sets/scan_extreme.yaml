format: 1
set: scan_extreme
doc: The running extreme along `dim`, and its position. Of equal elements the last counts, and NaN wins.
use:
  - {set: scan, let: {dtypes: [bool, real]}, skip: {nothing_to_combine: see below}}
  - reduction_special
  - &along {set: crossed_dim, let: {dtypes: [bool, real]}}
  - unrepeating
  - {<<: *along, set: crossed_vast_dim}
scenarios:
  ties:
    matrix: {dtype: [int8, float32], dim: [0, 1]}
    args: {self: {shape: [9, 70], dtype: $dtype, values: small}, dim: $dim}
  nothing_to_combine:
    matrix: {shape: [[], [3, 1], [0], [2, 0]]}
    args: {self: {shape: $shape}, dim: -1}
  long_slices_of_one_sign:
    doc: A block must not start from zero.
    matrix: {dtype: [int64, bfloat16, float32], bounds: [[-9000, -1], [1, 9000]]}
    args: {self: {shape: [2, 1031], dtype: $dtype, range: $bounds}, dim: 1}
