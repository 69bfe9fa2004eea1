format: 1
set: binary_bitwise
doc: An operator on the bits of two's complement integers, and on bools as one bit.
use:
  - set: binary
    let: {dtypes: [bool, integer], main_dtype: int32, forms: [same, row, column, zero_dim, int16, number]}
  - {set: binary_promotion, let: {dtypes: [bool, integer]}}
  - set: binary_in_place
    let:
      dtypes: [bool, integer]
      main_dtype: int32
      other_dtypes: [bool, int8, int64]
      refused_dtypes: bool
  - set: binary_out
    let:
      dtypes: [bool, int32, int64]
      main_dtype: int32
      cast_dtypes: [int8, int64]
      refused_dtypes: bool
  - set: binary_scalar
    let: {dtypes: [bool, integer], main_dtype: int32, scalars: [true, false, 0, 1, 6, -1, -6]}
  - binary_scalar_integers
  - {set: binary_scalar_writes, let: {dtypes: [uint8, int64]}}
  - {set: binary_host, let: {dtypes: [bool, integer]}}
scenarios:
  every_bit:
    matrix: {dtype: integer}
    args:
      self: {shape: [67], dtype: $dtype, values: wide}
      other: {shape: [67], dtype: $dtype, values: wide}
  scalar_first:
    matrix: {dtype: [bool, uint8, int32, int64], scalar: [true, 6]}
    args: {self: $scalar, other: {shape: [19], dtype: $dtype, values: wide}}
  scalar_first_out:
    matrix: {dtype: int64}
    args:
      self: -9007199254740993
      other: {shape: [19], dtype: $dtype, values: wide}
      out: {shape: [19], dtype: $dtype}
  floats:
    matrix: {dtype: [int32, float32], form: [tensor, scalar]}
    let: {tensor: {data: [1, 2, 3], dtype: float32}}
    args:
      self: {data: [1, 2, 3], dtype: $dtype}
      other: $(2.0 if form == 'scalar' else tensor)
    raises: only bools and integers have bits to combine
  masks_broadcast:
    doc: Bools are packed four or more to a word, which a broadcast dim cuts across.
    matrix: {narrow: [[5, 1], [5, 7], [2, 1, 1, 7], [2, 1, 5, 7]], wide: [[7], [2, 3, 5, 7]]}
    args: {self: {shape: $narrow, dtype: bool}, other: {shape: $wide, dtype: bool}}
  low_bits:
    doc: A mask of ones that fills a narrower type is extended by its sign.
    matrix: {dtype: [int32, int64], mask: [15, 255, 65535]}
    args: {self: {shape: [35], dtype: $dtype, values: wide}, other: $mask}
