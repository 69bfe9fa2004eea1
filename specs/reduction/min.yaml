format: 1
op: min
signature:
  - min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
  - min(Tensor self) -> Tensor
  - min.dim_min(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) min, Tensor(b!) min_indices) -> (Tensor(a!) values, Tensor(b!) indices)
doc: >-
  The first smallest element along `dim` and its position, or with no dim the smallest of all.
  NaN counts as the smallest.
unspecified:
  - kind: signed_zero
    where: >-
      any((self == 0) & signbit(self), dim, bool(keepdim))
      & any((self == 0) & ~signbit(self), dim, bool(keepdim))
    reason: 0.0 and -0.0 are a tie, and a kernel may find the value apart from its position.
laws:
  the_smallest: equal(out if dim == null else out[0], amin(self, dim, bool(keepdim)))
  indices_lead_to_the_values: >-
    dim == null or equal(ravel(out[0]), ravel(gather(self, dim,
    out[1] if keepdim or rank(self) == 0 else unsqueeze(out[1], dim))))
use:
  - {set: reduction_extreme, let: {sign: -1}}
  - set: shape_out
    rename: {out: min}
    args:
      self: {shape: [3, 5, 4], dtype: $dtype}
      dim: 1
      min_indices: {shape: $out_shape, dtype: int64, layout: $layout}
  - unrepeating
scenarios:
  first_of_equals:
    args: {self: {data: [[1, 7, 7], [5, -2, -2]]}, dim: 1}
    expect: {data: [[1, -2], [0, 1]], dtype: [float32, int64]}
  indices_out_of_wrong_dtype:
    args: {self: {shape: [2, 3]}, dim: 1, min: {shape: [2]}, min_indices: {shape: [2], dtype: int32}}
    raises: indices must be int64
  last_of_many_decides:
    doc: Its index is one that float32 cannot hold, or int32.
    large: true
    matrix: {count: [16777220]}
    args:
      self: {shape: [$count], dtype: "$('float32' if count < 2 ** 31 else 'int8')", set: {-1: min}}
      dim: 0
    expect: {shape: [[], []]}
