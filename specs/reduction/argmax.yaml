format: 1
op: argmax
signature:
  - argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
  - argmax.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
doc: >-
  The position of the first largest element along `dim`, or with no dim in the flattened tensor.
  NaN counts as the largest.
laws:
  is_int64: dtype(out) == 'int64'
  points_at_the_largest: >-
    equal(ravel(self)[out], amax(self, null, keepdim)) if dim == null or rank(self) == 0
    else equal(gather(self, dim, out if keepdim else unsqueeze(out, dim)), amax(self, dim, true))
use:
  - {set: crossed_reduction_out, let: {dtypes: real, values: mixed, result: int64}}
  - {set: reduction_extreme, let: {dtypes: real, dims: [0, 1, 2, -2, -1, null]}}
  - set: shape_out
    let: {result: int64, wrong: int32}
    args: {self: {shape: [3, 5, 4], dtype: $dtype}, dim: 1}
  - unrepeating
  - {set: shape_column_major, args: {dim: 1}}
  - {set: past_2_20, let: {marks: {-9: 7, -2: 7}}, args: {dim: 1}}
  - {set: short_rows, args: {dim: 1}}
scenarios:
  first_of_equals:
    args: {self: {data: [[1, 7, 7], [5, -2, -2]]}, dim: 1}
    expect: [1, 0]
  nan_wins:
    matrix: {dtype: floating}
    args: {self: {data: [1, inf, nan, 3, nan], dtype: $dtype}}
    expect: 2
  keepdim_without_a_dim:
    args: {self: {data: [[1, 7, 7], [5, -2, -2]]}, dim: null, keepdim: true}
    expect: [[1]]
  whole_with_ties:
    doc: First in row-major order, whatever the order in memory.
    matrix: {dtype: [int32, float32], layout: all, shape: [[3, 4, 5], [2, 3, 6, 7]]}
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout, values: small}}
  bool_input:
    args: {self: {shape: [3], dtype: bool}}
    raises: torch defines no argmax of bools
  last_of_many_decides:
    doc: Its index is one that float32 cannot hold, or int32.
    large: true
    matrix: {count: [16777220, 2147483652]}
    args:
      self: {shape: [$count], dtype: "$('float32' if count < 2 ** 31 else 'int8')", set: {-1: max}}
      dim: 0
    expect: {shape: []}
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
