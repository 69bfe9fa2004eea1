format: 1
op: embedding_dense_backward
signature: embedding_dense_backward(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq) -> Tensor
doc: >
  Adds each row of `grad_output` to the row that its index names, in a table of `num_weights` rows
  of zeros. Row `padding_idx` stays zero; -1 means none, not the last. `scale_grad_by_freq` divides
  each row by how often its index occurs. torch does not check the indices.
tolerance:
  ulps: {default: 4, float16: 3, bfloat16: 3}
  scale: magnitudes
  reason: The order of the additions is free, and torch rounds each of them in half types too.
laws:
  shaped_like_the_table: shape(out) == [num_weights, shape(grad_output)[-1]]
  padding_row_is_zero: padding_idx < 0 or all(out[padding_idx] == 0)
search: {where: all((indices >= 0) & (indices < num_weights)), reason: torch does not check the indices.}
gradients:
  where: not scale_grad_by_freq
  reason: torch leaves the frequencies out of this gradient.
use:
  - set: crossed
    let: {dtypes: floating, ranks: [2, 3, 4, 5], sizes: nonempty, values: small}
    rename: {self: grad_output}
    matrix: {index_dtype: [int32, int64], index_layout: crossed, padding_idx: [-1, 1]}
    where: dtype in ['float32', 'float64'] or prod(shape[:-1]) < 80    # torch adds in the half type itself
    args:
      num_weights: 3
      indices: {shape: "$(shape[:-1])", dtype: $index_dtype, layout: $index_layout, range: [0, 2]}
      padding_idx: $padding_idx
      scale_grad_by_freq: false
scenarios:
  example:
    matrix:
      rows:
        summed: {scaled: false, table: [[2], [0], [11]]}
        averaged: {scaled: true, table: [[2], [0], [5.5]]}
    args:
      grad_output: {data: [[1], [2], [10]]}
      indices: {data: [2, 0, 2], dtype: int64}
      num_weights: 3
      padding_idx: -1
      scale_grad_by_freq: $rows.scaled
    expect: {data: $rows.table}
  options:
    doc: Frequencies are counted over all the indices, not along their last dim.
    matrix:
      dtype: floating
      index_dtype: [int32, int64]
      padding_idx: [-1, 0, 4]
      scaled: [false, true]
    args:
      grad_output: {shape: [2, 4, 19], dtype: $dtype}
      indices: {data: [[4, 0, 4, 1], [0, 4, 3, 1]], dtype: $index_dtype}
      num_weights: 5
      padding_idx: $padding_idx
      scale_grad_by_freq: $scaled
  complex:
    matrix: {dtype: complex}
    args:
      grad_output: {shape: [4, 3], dtype: $dtype}
      indices: {data: [2, 0, 2, 1], dtype: int64}
      num_weights: 4
      padding_idx: 1
      scale_grad_by_freq: false
  shapes:
    matrix:
      shape: [[], [1], [2, 1, 3], [2, 1, 2, 1, 2], [0], [2, 0]]
      width: [1, 4, 67]
      scaled: [false, true]
    args:
      grad_output: {shape: "$(shape + [width])"}
      indices: {shape: $shape, dtype: int64, range: [0, 4]}
      num_weights: 7
      padding_idx: -1
      scale_grad_by_freq: $scaled
  many_collisions:
    doc: Parallel kernels lose updates here. CUDA sorts the indices when there are over 3072.
    matrix: {count: [300, 4099]}
    args:
      grad_output: {shape: [$count, 3], values: small}
      indices: {shape: [$count], dtype: int64, range: [0, 3]}
      num_weights: 4
      padding_idx: 2
      scale_grad_by_freq: false
    tolerance: []
  frequent_index:
    doc: A count kept in 8 bits cannot hold this.
    args:
      grad_output: {shape: [512, 2], values: small}
      indices: {shape: [512], dtype: int64, data: 1}
      num_weights: 2
      padding_idx: -1
      scale_grad_by_freq: true
  large_table:
    args:
      grad_output: {shape: [5, 1]}
      indices: {data: [257, 32769, 65537, 66000, 1], dtype: int64}
      num_weights: 66001
      padding_idx: -1
      scale_grad_by_freq: true
  special_values:
    doc: It reaches its own row only, and the padding row not at all.
    matrix: {value: [nan, inf, 5e-39], padding_idx: [-1, 2]}
    args:
      grad_output: {shape: [4, 2], set: {0: $value}}
      indices: {data: [2, 0, 3, 0], dtype: int64}
      num_weights: 4
      padding_idx: $padding_idx
      scale_grad_by_freq: false
  layouts:
    matrix: {layout: all, index_layout: [contiguous, transposed, stepped, expanded]}
    args:
      grad_output: {shape: [2, 3, 4], layout: $layout}
      indices: {shape: [2, 3], dtype: int64, layout: $index_layout, range: [0, 4]}
      num_weights: 5
      padding_idx: -1
      scale_grad_by_freq: false
  indices_of_another_dtype:
    matrix: {index_dtype: [uint8, float32]}
    args:
      grad_output: {shape: [2, 3]}
      indices: {data: [0, 1], dtype: $index_dtype}
      num_weights: 3
      padding_idx: -1
      scale_grad_by_freq: false
    raises: indices must be int32 or int64
  gradient_does_not_fit:
    matrix: {rows: [1, 3]}
    args:
      grad_output: {shape: [$rows, 3]}
      indices: {data: [0, 1], dtype: int64}
      num_weights: 3
      padding_idx: -1
      scale_grad_by_freq: false
    raises: grad_output needs a row for each index
  large_integers:
    requires: cpu
    args: {grad_output: {shape: [2, 3], dtype: int64, range: [-1e17, 1e17]}, indices: {data: [1, 1], dtype: int64}, num_weights: 2, padding_idx: -1, scale_grad_by_freq: false}
