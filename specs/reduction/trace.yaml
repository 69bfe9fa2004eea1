format: 1
op: trace
signature:
  - trace(Tensor self) -> Tensor
doc: The sum of a matrix's diagonal. Integers add up in int64.
use:
  - {set: crossed, let: {dtypes: [integer, float32, float64, complex], ranks: [2], values: small}}
  - {set: linear_operand, let: {floats: [float32, float64], wide: [int32, int64, float32, float64], sizes: [2, 3]}}
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
scenarios:
  example:
    args: {self: {data: [[100, nan, 3], [4, 100, 6]]}}
    expect: 200
  not_a_matrix:
    matrix: {shape: [[3], [2, 2, 2]]}
    args: {self: {shape: $shape}}
    raises: the input must be a matrix
  one_row:
    args: {self: {data: [[5, 1, 2]]}}
    expect: 5
  diagonal_of_several_blocks:
    doc: Its step follows from the width, and its length from the shorter side.
    matrix: {dtype: [int64, float32], shape: [[64, 64], [67, 35], [259, 261]]}
    args: {self: {shape: $shape, dtype: $dtype, values: small}}
