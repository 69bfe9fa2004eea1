format: 1
op: count_nonzero
signature:
  - count_nonzero(Tensor self, int? dim=None) -> Tensor
  - count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor
doc: How many elements along `dim` are not zero, as int64. NaN counts, and -0.0 does not.
laws:
  counts: equal(out, sum(self != 0, dim))
use:
  - {set: crossed, let: {values: small}, matrix: {dim: [0, 1, -1, [0, -1], null]}, args: {dim: $dim}, where: dim is null or rank > 1}
  - shape_dim
  - reduction_special
scenarios:
  long:
    doc: A count in the input's dtype stalls or wraps.
    matrix: {dtype: [bool, int8, half]}
    args: {self: {data: 1, shape: [4099], dtype: $dtype}}
    expect: {data: 4099, dtype: int64}
  several_dims:
    matrix: {dim: [[], [-1, 1]]}
    args: {self: {shape: [2, 3, 4], values: small}, dim: $dim}
  listed_dims_in_any_dtype:
    sample: 10
    matrix: {dtype: [bool, half], dim: [[], [1], [-1], [2, 0], [0, 1, 2, 3]]}
    args: {self: {shape: [2, 3, 2, 4], dtype: $dtype, values: small}, dim: $dim}
  long_slices_of_floats:
    doc: The count passes what a half type holds.
    matrix: {dtype: [half, float32], dim: [0, 1]}
    args: {self: {shape: "$([2, 4099] if dim else [4099, 2])", dtype: $dtype, values: small}, dim: $dim}
