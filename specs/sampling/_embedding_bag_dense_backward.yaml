format: 1
op: _embedding_bag_dense_backward
signature:
  - _embedding_bag_dense_backward(Tensor grad, Tensor indices, Tensor offset2bag, Tensor bag_size, Tensor maximum_indices, SymInt num_weights, bool scale_grad_by_freq, int mode, Tensor? per_sample_weights, int padding_idx=-1) -> Tensor
doc: Adds each bag's gradient to the rows in the bag. Mode 0 is the sum, and 1 the mean.
tolerance: {ulps: 4, scale: magnitudes, reason: "The order of the additions is free."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [], reason: "The bags must fit their sizes."}
use:
  - set: brief_operands
    let: {trials: [subnormal, stepped, offset], shapes: {usual: [[2, 7]]}}
    args:
      grad: "$(operands[0])"
      indices: {data: [2, 0, 1], dtype: int64}
      offset2bag: {data: [0, 0, 1], dtype: int64}
      bag_size: {data: [2, 1], dtype: int64}
      maximum_indices: {shape: [0], dtype: int64}
      num_weights: 3
      scale_grad_by_freq: false
      mode: 0
      per_sample_weights: null
scenarios:
  bags:
    sample: 12
    matrix: {mark: [1, nan, inf], dtype: [float32, float64], width: [1, 19, 131], mode: [0, 1], weighted: [false, true], padding: [-1, 3], index_dtype: [int32, int64]}
    where: not (mode and weighted)
    args:
      grad: {shape: [3, $width], dtype: $dtype, set: {-1: $mark}}
      indices: {data: [3, 2, 0, 2, 1], dtype: $index_dtype}
      offset2bag: {data: [0, 0, 2, 2, 2], dtype: $index_dtype}
      bag_size: {data: [$(2 - (padding == 3)), 0, 3], dtype: $index_dtype}
      maximum_indices: {shape: [0], dtype: $index_dtype}
      num_weights: 5
      scale_grad_by_freq: false
      mode: $mode
      per_sample_weights: "$({'shape': [5], 'dtype': dtype} if weighted else null)"
      padding_idx: $padding
  floating_indices:
    args:
      grad: {shape: [2, 7]}
      indices: {data: [2, 0, 1]}
      offset2bag: {data: [0, 0, 1], dtype: int64}
      bag_size: {data: [2, 1], dtype: int64}
      maximum_indices: {shape: [0], dtype: int64}
      num_weights: 3
      scale_grad_by_freq: false
      mode: 0
      per_sample_weights: null
    raises: the indices must be integers
  by_frequency:
    doc: All rows are equally frequent, since torch's CPU kernel scales some rows by another row's frequency.
    args:
      grad: {shape: [2, 7]}
      indices: {data: [1, 0, 1, 0], dtype: int64}
      offset2bag: {data: [0, 0, 1, 1], dtype: int64}
      bag_size: {data: [2, 2], dtype: int64}
      maximum_indices: {shape: [0], dtype: int64}
      num_weights: 2
      scale_grad_by_freq: true
      mode: 0
      per_sample_weights: null
