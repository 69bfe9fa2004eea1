format: 1
op: _unsafe_index
signature:
  - _unsafe_index.Tensor(Tensor self, Tensor?[] indices) -> Tensor
doc: "`index`, with indices that the caller has checked."
search: {vary: [layouts], reason: "It need not check its indices."}
use:
  - set: brief_operands
    let:
      trials: [int64, special_float32, special_float64]
      shapes: {usual: [[2, 67]], empty: [[2, 0]], rank_5: [[2, 1, 3, 2, 3]], long: [[3, 131]]}
    args: {self: "$(operands[0])", indices: [{data: [1, -2], dtype: int64}]}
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
  too_many_indices:
    args: {self: {shape: [3]}, indices: [&index {data: [0], dtype: int64}, *index]}
    raises: there is at most one index for each dim
  one_index:
    args: {self: {shape: [3, 4]}, indices: [{data: -1, dtype: int64}]}
