format: 1
op: embedding_bag
signature:
  - embedding_bag.padding_idx(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, bool include_last_offset, int? padding_idx) -> (Tensor, Tensor, Tensor, Tensor)
  - embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor)
doc: The sum, the mean or the maximum of the rows in each bag. The other results are for the backward pass.
tolerance:
  ulps: 4
  scale: largest
  reason: A sum in any order, and a quotient.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
  - {kind: shape, result: 1, reason: Each device keeps its own.}
  - {kind: dtype, result: 1, reason: Each device keeps its own.}
  - {kind: value, result: 1, reason: Each device keeps its own.}
  - {kind: shape, result: 2, reason: Each device keeps its own.}
  - {kind: dtype, result: 2, reason: Each device keeps its own.}
  - {kind: value, result: 2, reason: Each device keeps its own.}
  - {kind: shape, result: 3, reason: Each device keeps its own.}
  - {kind: dtype, result: 3, reason: Each device keeps its own.}
  - {kind: value, result: 3, reason: Each device keeps its own.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
gradients: {results: [0], reason: The others are integers.}
use:
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, subnormal, float64, stepped, offset]
      shapes: {usual: [[3, 7]], long: [[3, 131]]}
    args:
      weight: "$(operands[0])"
      indices: {data: [0, 2, 1, 2], dtype: int64}
      offsets: {data: [0, 2], dtype: int64}
      scale_grad_by_freq: false
      mode: 0
      sparse: false
      per_sample_weights: null
      include_last_offset: false
      padding_idx: null
scenarios:
  crossed:
    pairwise: true
    matrix: {dtype: [float32, float64], index_dtype: [int32, int64], mode: [0, 1, 2], width: [1, 19], weighted: [false, true], closed: [false, true], padding: [null, 2]}
    where: not (weighted and mode)
    args:
      weight: {shape: [5, $width], dtype: $dtype, values: distinct}
      indices: {data: [4, 2, 0, 2, 1, 3, 0], dtype: $index_dtype}
      offsets: {data: "$([0, 3, 3, 4] + ([7] if closed else []))", dtype: $index_dtype}
      scale_grad_by_freq: false
      mode: $mode
      sparse: false
      per_sample_weights: "$({'shape': [7], 'dtype': dtype, 'values': 'small'} if weighted else null)"
      include_last_offset: $closed
      padding_idx: $padding
  no_indices:
    args:
      weight: {shape: [3, 7]}
      indices: {shape: [0], dtype: int64}
      offsets: {data: [0, 0], dtype: int64}
      scale_grad_by_freq: false
      mode: 0
      sparse: false
      per_sample_weights: null
      include_last_offset: false
      padding_idx: null
  weighted_mean:
    args:
      weight: {shape: [3, 7]}
      indices: {data: [0, 2, 1], dtype: int64}
      offsets: {data: [0, 2], dtype: int64}
      scale_grad_by_freq: false
      mode: 1
      sparse: false
      per_sample_weights: {shape: [3]}
      include_last_offset: false
      padding_idx: null
    raises: only a sum takes weights
  sums_by_default:
    args: {weight: {shape: [5, 3], values: small}, indices: &indices {data: [4, 0, 2, 2, 1, 4, 3], dtype: int64}, offsets: {data: [0, 3, 4], dtype: int64}}
  without_a_padding_row:
    doc: This overload skips no row, not even the last.
    pairwise: true
    matrix: {dtype: [half, float32], mode: [0, 1, 2], weighted: [false, true], closed: [false, true]}
    where: not (weighted and mode)
    args:
      weight: {shape: [5, 3], dtype: $dtype, values: distinct}
      indices: *indices
      offsets: {data: "$([0, 3, 3, 4] + [7] * closed)", dtype: int64}
      mode: $mode
      per_sample_weights: "$({'shape': [7], 'dtype': dtype, 'values': 'small'} if weighted else null)"
      include_last_offset: $closed
  padding_row_at_either_end:
    doc: A negative `padding_idx` counts from the end, so -1 is the last row and not "none".
    pairwise: true
    matrix: {dtype: [half, float32], mode: [0, 1, 2], padding: [0, -1, -5]}
    args:
      weight: {shape: [5, 3], dtype: $dtype, values: distinct}
      indices: *indices
      offsets: {data: [0, 1, 4], dtype: int64}
      scale_grad_by_freq: false
      mode: $mode
      sparse: false
      per_sample_weights: null
      include_last_offset: false
      padding_idx: $padding
