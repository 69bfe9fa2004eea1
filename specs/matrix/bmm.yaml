format: 1
op: bmm
signature:
  - bmm(Tensor self, Tensor mat2) -> Tensor
  - bmm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)
doc: The products of two equally long batches of matrices. The batch is not broadcast.
tolerance:
  ulps: {default: 6, float16: 1, bfloat16: 1}
  scale: magnitudes
  reason: The order of the additions and FMA are free. Half types add in float32 and round once.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
laws:
  rows_by_columns: shape(out) == shape(self)[:2] + shape(mat2)[2:]
use:
  - {set: matrix, let: {batch: [2]}}
  - {set: crossed_matrix, let: {batches: [[1], [2], [5]]}}
scenarios:
  example:
    args: {self: {data: [[[1, 2]], [[3, 4]]]}, mat2: {data: [[[1], [10]], [[-1], [2]]]}}
    expect: [[[21]], [[5]]]
  batches:
    doc: torch itself changes kernels at 400 multiplications a matrix.
    matrix: {dtype: [int32, float32], count: [0, 1, 5, 67], sizes: [[2, 3, 4], [7, 9, 8]]}
    args:
      self: {shape: "$([count] + sizes[:2])", dtype: $dtype, values: small}
      mat2: {shape: "$([count] + sizes[1:])", dtype: $dtype, values: small}
  many_batches:
    doc: More than a narrow counter or one axis of a GPU's grid holds.
    args:
      self: {shape: [66001, 1, 2], values: small}
      mat2: {shape: [66001, 2, 1], values: small}
  batches_differ:
    matrix: {counts: [[2, 3], [3, 2], [1, 3], [3, 1], [0, 1]]}
    args:
      self: {shape: ["$(counts[0])", 2, 3]}
      mat2: {shape: ["$(counts[1])", 3, 2]}
    raises: the batches must be equally long
  result_past_2_31:
    large: true
    args:
      self: {shape: [3, 10924, 2], dtype: int8, values: small}
      mat2: {shape: [3, 2, 65539], dtype: int8, values: small}
    expect: {shape: [3, 10924, 65539]}
  many_small_matrices:
    doc: Several matrices share a block.
    matrix: {dtype: [half, float32], count: [32, 256, 1031]}
    args: {self: {shape: [$count, 2, 4], dtype: $dtype, values: small}, mat2: {shape: [$count, 4, 3], dtype: $dtype, values: small}}
  batch_strides_of_tiles:
    doc: Heads that are views of one projection lie closer than their rows, and a shared matrix does not move at all.
    matrix: {dtype: [half, float32], left: &steps {plain: [512, 32, 1], heads: [32, 96, 1], shared: [0, 32, 1]}, right: *steps}
    args:
      self: {shape: [3, 16, 32], strides: $left, dtype: $dtype, values: small}
      mat2: {shape: [3, 32, 16], strides: "$([right[0], 1, right[1]])", dtype: $dtype, values: small}
