format: 1
op: _unsafe_index_put
signature:
  - _unsafe_index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor
doc: "`index_put`, with indices that the caller has checked."
tolerance: {ulps: 4, scale: magnitudes, where: accumulate, reason: "Where an index repeats, the order of the additions is free."}
unspecified:
  - {kind: signed_zero, where: accumulate, reason: It depends on the order of the steps.}
search: {vary: [layouts], reason: "It need not check its indices."}
use:
  - set: brief_operands
    let:
      trials: [int64, special_float32, special_float64, stepped, offset]
      shapes: {usual: [[2, 67], [2, 67]], empty: [[0], [2, 0]], zero_dim: [[], [4, 4]], rank_5: [[2, 1, 3, 2, 3], [2, 1, 3, 2, 3]], long: [[131], [3, 131]]}
    args: {self: "$(operands[1])", indices: [{data: [1, -2], dtype: int64}], values: "$(operands[0])"}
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
  values_do_not_fit:
    args: {self: {shape: [3, 4]}, indices: [{data: [1, -2], dtype: int64}], values: {shape: [3]}}
    raises: the values must broadcast to the indexed shape
