format: 1
set: binary_scalar_integers
doc: Large integers, where `other` is a Python number.
scenarios:
  large_integer_scalar:
    doc: A scalar that is passed as a double or a C int is no longer the same integer.
    matrix:
      dtype: [int32, int64]
      scalar: [16777217, 2147483646, 4294967299, 9007199254740993, -9007199254740993, 9223372036854775806]
    where: scalar < highest(dtype) and scalar > lowest(dtype)
    args:
      self: {data: "$([scalar - 1, scalar, scalar + 1, -scalar, 1, 3, -7])", dtype: $dtype}
      other: $scalar
  large_integers_and_scalar:
    matrix: {dtype: [uint8, int32, int64], values: [huge, precision]}
    args:
      self: {data: "$(special(dtype, values))", dtype: $dtype}
      other: 3
  integer_scalar_on_many_integers:
    matrix: {dtype: [int32, int64], scalar: [1000, -65537]}
    args:
      self: {shape: [35], dtype: $dtype, values: wide}
      other: $scalar
