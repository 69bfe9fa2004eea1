format: 1
op: _unsafe_index_put
signature:
  - _unsafe_index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor
doc: "`index_put`, with indices that the caller has checked."
tolerance: {ulps: 4, scale: magnitudes, where: accumulate, reason: "Where an index repeats, the order of the additions is free."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
search: {vary: [layouts], reason: "It need not check its indices."}
scenarios:
  indices:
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
    args: {self: {shape: [3, 35], values: small}, indices: [{data: [2, 0, 2, 2], dtype: int64}], values: {shape: [4, 35], values: small}, accumulate: true}
