format: 1
set: matrix_dot
doc: The sum of the products of two vectors of one dtype and length.
use:
  - set: crossed
    let: {dtypes: numeric, ranks: [1], values: small}
    matrix: {other_layout: [contiguous, stepped, offset, expanded]}
    args: {other: {shape: $shape, dtype: $dtype, layout: $other_layout, values: small}}
  - {set: linear_operand, let: {sizes: [19], wide: [int32, float32, float64]}, args: {other: {shape: [19], dtype: $dtype, values: small}}}
  - set: matrix_sparse
    let: {products: [[1, 1024, 1], [1, 66001, 1]]}
    args: {self: {shape: [$terms], dtype: $dtype, data: 0, every: $digits}, other: {shape: [$terms], dtype: $dtype}}
scenarios:
  rounding:
    doc: A sum of positive terms stalls if it is kept in a half type.
    matrix: {dtype: inexact, length: [7, 33, 515]}
    args: {self: {shape: [$length], dtype: $dtype, values: positive}, other: {shape: [$length], dtype: $dtype, values: positive}}
  large_integers:
    args: {self: {data: [9007199254740993, 1], dtype: int64}, other: {data: [3, 1], dtype: int64}}
    expect: 27021597764222980
  do_not_fit:
    matrix: {other: {shorter: {shape: [1]}, matrix: {shape: [3, 1]}, wider: {shape: [3], dtype: float64}}}
    args: {self: {shape: [3]}, other: $other}
    raises: both are vectors of one length and dtype
