format: 1
op: _unsafe_masked_index
signature:
  - _unsafe_masked_index(Tensor self, Tensor mask, Tensor?[] indices, Scalar fill) -> Tensor
doc: "`where(mask, self[indices], fill)`, in which an index that is masked out may be out of range. Decompositions pad with it."
unspecified:
  - {kind: stride, reason: It follows from the steps of torch's definition.}
search: {vary: [dtypes, layouts, values], reason: The indices are not checked.}
use:
  - set: crossed
    let: {ranks: [1, 2, 3, 4, 5], sizes: [ones, inner_ones, square, ragged, many_rows]}
    args: {mask: {shape: "$([7] + shape[1:])", dtype: bool}, indices: [{shape: [7], dtype: int64, range: [0, "$(shape[0] - 1)"]}], fill: 1}
  - {set: every_value, let: {dtypes: [int64, float32, float64]}, args: {mask: {data: 1, dtype: bool}, indices: [null, {data: [3, 2, 1, 0], dtype: int64}], fill: 0}}
scenarios:
  example:
    args: {self: {data: [5, 6, 7]}, mask: {data: [1, 0, 1, 0], dtype: bool}, indices: [{data: [2, 99, -3, -99], dtype: int64}], fill: -1}
    expect: [7, -1, 5, -1]
  nothing_to_index:
    doc: Every element must then be masked out.
    args: {self: {shape: [0]}, mask: {data: [0, 0], dtype: bool}, indices: [{data: [0, 1], dtype: int64}], fill: 7}
    expect: [7, 7]
  mask_does_not_fit:
    args: {self: {shape: [3]}, mask: {shape: [3], dtype: bool}, indices: [{data: [0, 1], dtype: int64}], fill: 0}
    raises: the mask must broadcast to what is indexed
  an_index_for_each_dim:
    doc: Padding is written so.
    matrix: {dtype: [half, float32], fill: [0, -2.5]}
    args:
      self: {shape: [2, 3], dtype: $dtype}
      mask: {data: [[0, 0, 0, 0], [1, 1, 1, 0], [1, 1, 1, 0]], dtype: bool}
      indices: [{data: [[-1], [0], [1]], dtype: int64}, {data: [0, 1, 2, 3], dtype: int64}]
      fill: $fill
