format: 1
op: _embedding_bag_per_sample_weights_backward
signature:
  - _embedding_bag_per_sample_weights_backward(Tensor grad, Tensor weight, Tensor indices, Tensor offsets, Tensor offset2bag, int mode, int padding_idx=-1) -> Tensor
doc: For each index, the product of its row of `weight` and its bag's gradient.
tolerance: {ulps: 4, scale: magnitudes, reason: The order of the additions is free.}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [], reason: "The bags must fit the offsets."}
use:
  - set: brief_operands
    let: {trials: [subnormal, float32, float64, stepped, offset], shapes: {usual: [[1, 7], [3, 7]]}}
    args:
      grad: "$(operands[0])"
      weight: "$(operands[1])"
      indices: {data: [2, 0, 1], shape: [259], dtype: int64}
      offsets: {data: [0], dtype: int64}
      offset2bag: {data: 0, shape: [259], dtype: int64}
      mode: 0
scenarios:
  bags:
    sample: 8
    matrix: {mark: [1, nan, inf], dtype: [float32, float64], width: [1, 19, 131], padding: [-1, 2], index_dtype: [int32, int64]}
    args:
      grad: {shape: [3, $width], dtype: $dtype, set: {-1: $mark}, values: small}
      weight: {shape: [5, $width], dtype: $dtype, values: small}
      indices: {data: [4, 2, 0, 2, 1], dtype: $index_dtype}
      offsets: {data: [0, 2, 2], dtype: $index_dtype}
      offset2bag: {data: [0, 0, 2, 2, 2], dtype: $index_dtype}
      mode: 0
      padding_idx: $padding
  mean:
    args:
      grad: {shape: [1, 7]}
      weight: {shape: [3, 7]}
      indices: {data: [2, 0, 1], shape: [3], dtype: int64}
      offsets: {data: [0], dtype: int64}
      offset2bag: {data: 0, shape: [3], dtype: int64}
      mode: 1
    raises: only a sum takes weights
  no_indices:
    args:
      grad: {shape: [1, 7]}
      weight: {shape: [3, 7]}
      indices: &none {shape: [0], dtype: int64}
      offsets: {data: [0], dtype: int64}
      offset2bag: *none
      mode: 0
