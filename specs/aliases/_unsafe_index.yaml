format: 1
op: _unsafe_index
signature:
  - _unsafe_index.Tensor(Tensor self, Tensor?[] indices) -> Tensor
doc: "`index`, with indices that the caller has checked."
search: {vary: [layouts], reason: "It need not check its indices."}
scenarios:
  indices:
    sample: 16
    matrix:
      dtype: [bool, int64, float16, float32]
      layout: [contiguous, transposed, stepped]
      pick: {rows: [[3, 0, -3]], middle: [null, [2, -1, 0]], paired: [[0, 3, 1], [4, -5, 2]], apart: [[0, 3, 1], null, [5, 0, -2]]}
    args:
      self: {shape: [4, 5, 6], dtype: $dtype, layout: $layout, values: small}
      indices: "$([each and {'data': each, 'dtype': 'int64'} for each in pick])"
