format: 1
op: _index_put_impl
signature:
  - _index_put_impl_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False, bool unsafe=False) -> Tensor(a!)
doc: The kernel behind `index_put_`.
tolerance: {ulps: 4, scale: magnitudes, where: accumulate, reason: "Where an index repeats, the order of the additions is free."}
unspecified:
  - {kind: signed_zero, where: accumulate, reason: It depends on the order of the steps.}
search: {vary: [layouts], reason: "It need not check its indices."}
scenarios:
  indices:
    in_place: true
    sample: 16
    matrix:
      dtype: [bool, int64, float16, float32]
      layout: [contiguous, transposed, stepped]
      pick: {rows: [[3, 0, -3]], middle: [null, [2, -1, 0]], paired: [[0, 3, 1], [4, -5, 2]], apart: [[0, 3, 1], null, [5, 0, -2]]}
      accumulate: [false, true]
    args:
      self: {shape: [4, 5, 6], dtype: $dtype, layout: $layout, values: small}
      indices: "$([each and {'data': each, 'dtype': 'int64'} for each in pick])"
      values: {shape: [1], dtype: $dtype, data: 1}
      accumulate: $accumulate
  duplicates_accumulate:
    in_place: true
    args: {self: {shape: [3, 35], values: small}, indices: [{data: [2, 0, 2, 2], dtype: int64}], values: {shape: [4, 35], values: small}, accumulate: true}
  values_do_not_fit:
    in_place: true
    args: {self: {shape: [3, 4]}, indices: [{data: [1, -2], dtype: int64}], values: {shape: [3]}}
    raises: the values must broadcast to the indexed shape
  unusual_values:
    in_place: true
    sample: 8
    matrix: {dtype: [int64, float32, float64], layout: [contiguous, stepped, offset], shape: [[2, 67], [2, 2, 3, 4, 7]]}
    args:
      self: {shape: $shape, dtype: $dtype}
      indices: [{data: [1, -2], dtype: int64}]
      values: {shape: $shape, dtype: $dtype, layout: $layout, values: special}
  one_value_or_none:
    in_place: true
    sample: 2
    matrix: {shape: [[], [0]]}
    args: {self: {shape: "$([3] + shape)"}, indices: [{data: [1, -1], dtype: int64}], values: {shape: $shape}}
