format: 1
set: wide_unsigned_pair
doc: Two operands of an unsigned type of more than 8 bits, for the few operators that torch has them in.
scenarios:
  wide_unsigned_integers:
    matrix: {dtype: wide_unsigned}
    args:
      self: {data: [0, 1, max, "$(highest(dtype) // 2 + 2)", 3], shape: [35], dtype: $dtype}
      other: {data: [0, max, max, 1, 5], shape: [35], dtype: $dtype}

