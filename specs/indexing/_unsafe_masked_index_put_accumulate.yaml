format: 1
op: _unsafe_masked_index_put_accumulate
signature:
  - _unsafe_masked_index_put_accumulate(Tensor self, Tensor mask, Tensor?[] indices, Tensor values) -> Tensor
doc: A copy of `self` to which `values` are added at `indices`, where `mask` is true. Other indices may be out of range.
unspecified:
  - {kind: stride, reason: It follows from the steps of torch's definition.}
  - {kind: signed_zero, reason: A value that is masked out may be added as a zero.}
search: {vary: [layouts], reason: "The indices are not checked, and only whole numbers add up exactly."}
use:
  - set: crossed
    let: {dtypes: numeric, ranks: [1, 2, 3, 4, 5], sizes: [ones, inner_ones, square, ragged, many_rows], values: small}
    args:
      mask: {shape: "$([7] + shape[1:])", dtype: bool}
      indices: [{shape: [7], dtype: int64, range: [0, "$(shape[0] - 1)"]}]
      values: {shape: $(shape(mask)), dtype: $dtype, values: small}
  - set: every_value
    let: {dtypes: [int64, float32, float64]}
    args: {mask: {data: 1, dtype: bool}, indices: [{data: [0], dtype: int64}], values: {data: 0, dtype: $dtype}}
scenarios:
  example:
    args: {self: {data: [5, 6]}, mask: {data: [1, 0, 1], dtype: bool}, indices: [{data: [1, 99, 1], dtype: int64}], values: {data: [10, nan, 100]}}
    expect: [5, 116]
  nothing_to_index:
    args: {self: {shape: [0]}, mask: {data: [0], dtype: bool}, indices: [{data: [0], dtype: int64}], values: {data: [1]}}
  mask_does_not_fit:
    args: {self: {shape: [3]}, mask: {shape: [3], dtype: bool}, indices: [{data: [0, 1], dtype: int64}], values: {shape: [2]}}
    raises: the mask must broadcast to the values
  an_index_for_each_dim:
    matrix: {dtype: [half, float32]}
    args:
      self: {shape: [2, 3], dtype: $dtype, values: small}
      mask: {data: [[0, 0, 0, 0], [1, 1, 1, 0], [1, 1, 1, 0]], dtype: bool}
      indices: [{data: [[-1], [0], [1]], dtype: int64}, {data: [0, 2, 2, 3], dtype: int64}]
      values: {shape: [3, 4], dtype: $dtype, values: small}
