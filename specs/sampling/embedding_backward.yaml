format: 1
op: embedding_backward
signature:
  - embedding_backward(Tensor grad, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq, bool sparse) -> Tensor
doc: embedding_dense_backward, unless a sparse result is asked for.
tolerance:
  ulps: {default: 4, float16: 3, bfloat16: 3}
  scale: magnitudes
  reason: The order of the additions is free, and torch rounds each of them in half types too.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [layouts], reason: "The operands must fit each other."}
use:
  - set: brief_operands
    let:
      trials: [subnormal, float64, stepped, offset]
      shapes: {usual: [[5, 7]], empty: [[0, 3]], rank_5: [[2, 1, 3, 2, 3]], long: [[3, 131]]}
    args:
      grad: "$(operands[0])"
      indices: {data: "$([2, 0, 2] if prod(sizes[0][:-1]) > 1 else [2][:int(prod(sizes[0][:-1]))])", shape: "$(sizes[0][:-1])", dtype: int64}
      num_weights: 3
      padding_idx: -1
      scale_grad_by_freq: false
      sparse: false
scenarios:
  repeats:
    sample: 12
    matrix: {mark: [1, nan, inf], dtype: floating, shape: [[7], [3, 5], [67]], padding: [-1, 2], by_frequency: [false, true], index_dtype: [int32, int64]}
    where: not by_frequency or dtype in ['float32', 'float64']
    args:
      grad: {shape: "$(shape + [19])", dtype: $dtype, set: {-1: $mark}, values: small}
      indices: {shape: $shape, dtype: $index_dtype, range: [0, 4]}
      num_weights: 6
      padding_idx: $padding
      scale_grad_by_freq: $by_frequency
      sparse: false
  one_index:
    args:
      grad: {shape: [5]}
      indices: {data: 1, dtype: int64}
      num_weights: 3
      padding_idx: -1
      scale_grad_by_freq: false
      sparse: false
  floating_indices:
    args:
      grad: {shape: [2, 5]}
      indices: {data: [0, 1]}
      num_weights: 3
      padding_idx: -1
      scale_grad_by_freq: false
      sparse: false
    raises: the indices must be integers
  frequencies_in_half_types:
    doc: Each count is a power of two, so the quotients are exact.
    matrix: {dtype: half, padding: [-1, 0]}
    args:
      grad: {shape: [2, 4, 19], dtype: $dtype, values: small}
      indices: {data: [[3, 0, 3, 1], [0, 3, 4, 3]], dtype: int64}
      num_weights: 6
      padding_idx: $padding
      scale_grad_by_freq: true
      sparse: false
