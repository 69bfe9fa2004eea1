format: 1
set: comparison
doc: A comparison in all its forms. Operands are promoted as for arithmetic, and the result is bool.
let:
  dtypes: all
  scalars: [true, 0, 1, -2, 2.0, 1.5, -0.75]
use:
  - set: binary
    let:
      dtypes: $dtypes
      self_values: small
      other_values: small
      forms: [same, row, column, zero_dim, int16, number]
  - {set: binary_promotion, let: {dtypes: $dtypes, self_values: small, other_values: small}}
  - binary_neighbours
  - set: binary_in_place
    let: {dtypes: [bool, int64, float32], self_values: small, other_values: small}
    skip: {in_place_cannot_hold_the_result: every dtype can hold a bool}
  - set: binary_out
    let:
      dtypes: [int64, float32]
      self_values: small
      other_values: small
      result_dtype: bool
      cast_dtypes: [uint8, float32]
    skip: {out_cannot_hold_the_result: every dtype can hold a bool}
  - {set: binary_scalar, let: {dtypes: $dtypes, self_values: small, scalars: $scalars}}
  - binary_scalar_floats
  - binary_scalar_integers
  - {set: binary_scalar_writes, let: {self_values: small, result_dtype: bool}}
  - {set: binary_host, let: {dtypes: $dtypes, self_values: small, other_values: small}}
scenarios:
  compared_in_the_promoted_dtype:
    doc: Each pair is equal in one of the dtypes that a port might compare in, and not in another.
    matrix:
      operands:
        fraction: [{data: [2, -2, 0], dtype: int32}, {data: [2.5, -2.5, 0.5], dtype: float32}]
        wrapped: [{data: [255, 128, 1], dtype: uint8}, {data: [-1, -128, 1], dtype: int8}]
        high_bits: [{data: [1, -1], dtype: int32}, {data: [4294967297, -4294967297], dtype: int64}]
        truth: [{data: [1, 1, 0], dtype: bool}, {data: [2, -1, 0], dtype: int64}]
        two_halves: [{data: [0.1, 0.3], dtype: float16}, {data: [0.1, 0.3], dtype: bfloat16}]
        two_floats: [{data: [0.1, 0.7], dtype: float32}, {data: [0.1, 0.7], dtype: float64}]
        rounded_integer:
          - {data: [16777217, -16777217], dtype: int64}
          - {data: [16777216, -16777216], dtype: float32}
        rounded_zero_dim: [{data: [0.1, 0.2, 0], dtype: float32}, {data: 0.1, dtype: float64}]
      swapped: [false, true]
    args: {self: "$(operands[int(swapped)])", other: "$(operands[1 - swapped])"}
  scalar_is_rounded_first:
    doc: >-
      The scalar takes the tensor's dtype, so a float32 0.1 equals the Python float 0.1. Each
      dtype rounds one of these up and one down.
    matrix: {dtype: floating, scalar: [0.1, -0.1]}
    args:
      self: {data: "$([next_up(scalar, dtype, steps) for steps in [-1, 0, 1]])", dtype: $dtype}
      other: $scalar
  integers_against_a_float:
    doc: The number is not cut to an integer, which NaN and the infinities cannot be.
    matrix: {scalar: [nan, -inf, 1e10]}
    args: {self: {data: [min, -1, 0, max], dtype: int32}, other: $scalar}
  positions_against_positions:
    doc: Masks come from a row and a column of indices, and a port broadcasts only one of the two.
    pairwise: true
    matrix:
      shapes: {causal: [[35, 1], [35]], lengths: [[1, 40], [3, 1]], batched: [[2, 1, 1, 9], [2, 1, 9, 1]]}
      dtype: $dtypes
      swapped: [false, true]
    where: dtype in ['uint8', 'int32', 'int64', 'float16']
    args:
      self: {shape: "$(shapes[int(swapped)])", dtype: $dtype, values: arange}
      other: {shape: "$(shapes[1 - swapped])", dtype: $dtype, values: arange}
