format: 1
op: max
signature:
  - max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
  - max(Tensor self) -> Tensor
  - max.dim_max(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) max, Tensor(b!) max_values) -> (Tensor(a!) values, Tensor(b!) indices)
  - max.other(Tensor self, Tensor other) -> Tensor
doc: >-
  The first largest element along `dim` and its position, or with no dim the largest of all.
  NaN counts as the largest. With `other` it is `maximum`.
unspecified:
  - kind: signed_zero
    where: >-
      any((self == 0) & signbit(self), dim, bool(keepdim))
      & any((self == 0) & ~signbit(self), dim, bool(keepdim))
    reason: 0.0 and -0.0 are a tie, and a kernel may find the value apart from its position.
  - kind: signed_zero
    where: overload == 'other' and (self == 0) & (other == 0) & (signbit(self) != signbit(other))
    reason: The two zeros tie, and torch's vector and scalar kernels take different ones.
laws:
  the_largest: >-
    equal(out if dim == null else out[0], amax(self, dim, bool(keepdim))) if overload != 'other'
    else shape(out) == broadcast_shapes(shape(self), shape(other))
  indices_lead_to_the_values: >-
    dim == null or equal(ravel(out[0]), ravel(gather(self, dim,
    out[1] if keepdim or rank(self) == 0 else unsqueeze(out[1], dim))))
use:
  - reduction_extreme
  - set: shape_out
    rename: {out: max}
    args:
      self: {shape: [3, 5, 4], dtype: $dtype}
      dim: 1
      max_values: {shape: $out_shape, dtype: int64, layout: $layout}
  - unrepeating
  - {set: past_2_20, let: {marks: {-9: 7, -2: 7}}, args: {dim: 1}}
scenarios:
  first_of_equals:
    args: {self: {data: [[1, 7, 7], [5, -2, -2]]}, dim: 1}
    expect: {data: [[7, 5], [1, 0]], dtype: [float32, int64]}
  indices_out_of_wrong_dtype:
    args: {self: {shape: [2, 3]}, dim: 1, max: {shape: [2]}, max_values: {shape: [2], dtype: int32}}
    raises: indices must be int64
  last_of_many_decides:
    doc: Its index is one that float32 cannot hold, or int32.
    large: true
    matrix: {count: [16777220, 2147483652]}
    args:
      self: {shape: [$count], dtype: "$('float32' if count < 2 ** 31 else 'int8')", set: {-1: max}}
      dim: 0
    expect: {shape: [[], []]}
  of_two_tensors:
    doc: With a tensor in place of the dim it compares each pair of elements, and reduces nothing.
    pairwise: true
    matrix: {dtype: [int64, half, float32], sizes: [[], [4], [1, 4], [2, 3, 4]], other_dtype: [int64, float32]}
    args: {self: {shape: [3, 4], dtype: $dtype}, other: {shape: $sizes, dtype: $other_dtype}}
  nan_in_either_of_two_tensors:
    matrix: {dtype: [half, float32]}
    args: {self: {data: [nan, 1, inf, -inf, 2], shape: [35], dtype: $dtype}, other: {data: [1, nan, nan, 3, -inf], shape: [35], dtype: $dtype}}
  logits_of_a_batch:
    doc: The best token is the first, the last, or the earlier of two in distant blocks.
    matrix: {dtype: [half, float32], size: [32000, 50257]}
    args:
      self: {shape: [3, $size], dtype: $dtype, set: "$({0: 9, 2 * size - 1: 9, 2 * size + 20001: 9, 3 * size - 2: 9})"}
      dim: -1
  logits_of_one_token:
    doc: A single row is shared among all blocks, and its best position is past 16 bits.
    matrix: {dtype: [half, float32]}
    args: {self: {shape: [1, 151936], dtype: $dtype, set: {151645: 9}}, dim: -1}
