format: 1
op: bitwise_not
signature:
  - bitwise_not(Tensor self) -> Tensor
  - bitwise_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - bitwise_not_(Tensor(a!) self) -> Tensor(a!)
doc: Inverts every bit of an integer, which gives `-x - 1`, and the truth of a bool.
laws:
  no_bit_in_common: (out & self) == 0
use:
  - {set: unary, let: {dtypes: [bool, integer], main_dtype: int32}}
  - {set: unary_in_place, let: {dtypes: [bool, integer], main_dtype: int32}}
  - {set: unary_out, let: {dtypes: [bool, int32, int64], main_dtype: int32, refused_dtypes: bool}}
  - huge
scenarios:
  example:
    matrix: {dtype: signed}
    args: {self: {data: [0, 5, -1, max], dtype: $dtype}}
    expect: [-1, -6, 0, min]
  bools:
    doc: Inverting the byte would leave both true.
    matrix: {dtype: bool}
    args: {self: {data: [true, false], dtype: $dtype}}
    expect: [false, true]
  every_bit:
    matrix: {dtype: integer}
    args: {self: {shape: [67], dtype: $dtype, values: wide}}
  floats:
    matrix: {dtype: [float32, complex64]}
    args: {self: {shape: [3], dtype: $dtype}}
    raises: only bools and integers have bits to invert
