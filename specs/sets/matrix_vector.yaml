format: 1
set: matrix_vector
doc: The product of a matrix `self` and a vector `vec`.
use:
  - set: crossed
    let: {dtypes: numeric, ranks: [2], values: small}
    matrix: {vec_layout: [contiguous, stepped, offset, expanded]}
    args: {vec: {shape: "$(shape[1:])", dtype: $dtype, layout: $vec_layout, values: small}}
  - {set: linear_operand, let: {wide: [int32, int64, float32, float64]}, args: {vec: {shape: [4], dtype: $dtype, values: small}}}
  - set: matrix_sparse
    let: {products: [[32, 1024, 1], [3, 16411, 1]]}
    args: {self: $sparse, vec: {shape: [$terms], dtype: $dtype}}
scenarios:
  rounding:
    doc: A sum of positive terms stalls if it is kept in a half type.
    matrix: {dtype: inexact, shape: [[5, 33], [2, 515]], layout: [contiguous, transposed]}
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout, values: positive}, vec: {shape: "$(shape[1:])", dtype: $dtype, values: positive}}
  zeros_meet_infinities:
    matrix: {dtype: floating}
    args: {self: {data: [[inf, 1], [1, 2]], dtype: $dtype}, vec: {data: [0, 1], dtype: $dtype}}
  terms_differ:
    matrix: {dtype: [float32], terms: [1, 4]}
    args: {self: {shape: [2, 3]}, vec: {shape: [$terms]}}
    raises: the vector has an element for each column
  long_rows_or_columns:
    doc: A transposed matrix takes another kernel, which splits the other dim.
    matrix: {dtype: [half, float32], shape: [[4099, 4], [4, 4099]], layout: [contiguous, transposed]}
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout, values: small}, vec: {shape: "$(shape[1:])", dtype: $dtype, values: small}}
