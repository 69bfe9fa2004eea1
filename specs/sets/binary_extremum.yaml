format: 1
set: binary_extremum
doc: An operator that picks the larger or the smaller of two elements.
use:
  - {set: binary, let: {dtypes: [bool, real]}}
  - {set: binary_promotion, let: {dtypes: [bool, real]}}
  - {set: binary_out, let: {dtypes: [int64, float16, float32]}}
  - binary_neighbours
  - {set: binary_host, let: {dtypes: [bool, real]}}
scenarios:
  nan_wins:
    doc: C's fmax and fmin drop a NaN, and a plain comparison keeps it on one side only.
    matrix: {dtype: floating, length: [5, 67]}
    args:
      self: {data: [nan, 1, nan, $(-nan), 1], dtype: $dtype, shape: [$length]}
      other: {data: [1, nan, nan, 1, $(-nan)], dtype: $dtype, shape: [$length]}
    expect: {data: nan, shape: [$length]}
  complex_numbers:
    matrix: {dtype: complex64}
    args: {self: {shape: [3], dtype: $dtype}, other: {shape: [3], dtype: $dtype}}
    raises: complex numbers have no order
  against_a_constant:
    doc: Converters turn a single operand into a ReLU or a clip, whose bound is a float32.
    pairwise: true
    matrix: {dtype: [int64, half, float32], bound: [0, 6, 16777217], swapped: [false, true]}
    where: (dtype == 'int64') == (bound > 6)
    let: {operands: [{data: "$([bound + n for n in range(-9, 10)])", dtype: $dtype}, {data: $bound, dtype: $dtype}]}
    args: {self: "$(operands[int(swapped)])", other: "$(operands[1 - swapped])"}
