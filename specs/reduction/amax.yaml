format: 1
op: amax
signature:
  - amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor
  - amax.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
doc: The largest element along `dim`; an empty list means all dims. One NaN makes the result NaN.
unspecified:
  - kind: signed_zero
    where: any((self == 0) & signbit(self), dim, keepdim) & any((self == 0) & ~signbit(self), dim, keepdim)
    reason: 0.0 and -0.0 are a tie, which torch's vector and scalar kernels break differently.
laws:
  the_largest: equal(out, amax(self, dim, keepdim))
  keeps_the_dtype: dtype(out) == dtype(self)
use:
  - {set: crossed_reduction_out, let: {dtypes: [bool, real], values: mixed}}
  - {set: reduction_extreme, let: {dims: [0, 1, -2, -1, [0, -1], [1, 2], []]}}
  - reduction_dims
  - set: shape_out
    args: {self: {shape: [3, 2, 4], dtype: $dtype}, dim: 1}
  - unrepeating
  - {set: shape_column_major, args: {dim: 1}}
  - {set: short_rows, args: {dim: 1}}
scenarios:
  rows:
    args: {self: {data: [[1, 7, 7], [5, -2, -2]]}, dim: 1}
    expect: [7, 5]
  keepdim_without_dims:
    args: {self: {data: [[1, 7, 7], [5, -2, -2]]}, keepdim: true}
    expect: [[7]]
  nan_among_several_dims:
    matrix: {dtype: floating, dim: [[0, 1], [0, 2], [1, 2]]}
    args: {self: {shape: [3, 4, 5], dtype: $dtype, set: {27: nan}}, dim: $dim}
  one_of_the_dims_is_empty:
    args: {self: {shape: [2, 0, 3]}, dim: [0, 1]}
    raises: an empty slice has no extreme
  last_of_many_decides:
    doc: Its index is one that float32 cannot hold, or int32.
    large: true
    matrix: {count: [16777220, 2147483652]}
    args:
      self: {shape: [$count], dtype: "$('float32' if count < 2 ** 31 else 'int8')", set: {-1: max}}
      dim: [0]
    expect: {shape: []}
  feature_maps_of_real_models:
    doc: Ports turn this into pooling, whose window has a limit.
    matrix: {dtype: [half, float32], shape: [[4, 16, 14, 14], [2, 3, 56, 56]]}
    args: {self: {shape: $shape, dtype: $dtype, values: normal, set: {-1: 9}}, dim: [2, 3], keepdim: true}
