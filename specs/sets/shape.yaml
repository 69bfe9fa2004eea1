format: 1
set: shape
doc: >-
  Inputs for an operator that moves elements about. Each scenario gives `self` and the variables
  `shape`, `dtype`, `layout` and `values`, from which the spec works out the other arguments.
let:
  dtypes: all
  usual: [uint8, float32, complex128]   # the narrowest, the commonest and the widest element
scenarios:
  every_dtype:
    doc: No element may pass through another type, which would round it or lose a NaN or a sign.
    matrix:
      dtype: $dtypes
      values: [wide, special]
      layout: [contiguous, transposed]
      shape: [[3, 4, 5], [5, 223]]
    where: len(shape) == 3 or values == 'wide' and layout == 'contiguous'
    args: &input
      self: {shape: $shape, dtype: $dtype, layout: $layout, values: $values}
  layouts:
    matrix: {dtype: $usual, layout: strided, shape: [[6], [4, 4], [2, 3, 4, 5]]}
    let: {values: mixed}
    args: *input
  ranks:
    matrix:
      dtype: [int64, float32]
      shape: [[], [1], [5], [1, 1], [1, 4], [4, 1], [3, 3], [3, 1, 2], [2, 3, 2, 4, 2], [2, 2, 1, 3, 2, 1, 2, 2, 3]]
    let: {values: mixed, layout: contiguous}
    args: *input
  empty:
    matrix: {dtype: [int32, float32], shape: [[0], [0, 3], [3, 0], [2, 0, 3]]}
    let: {values: mixed, layout: contiguous}
    args: *input
  vector_tails:
    matrix: {dtype: [uint8, float16, float32], shape: [[16], [17], [2, 31], [33, 2], [64], [3, 67], [129]]}
    let: {values: mixed, layout: contiguous}
    args: *input
  long:
    doc: Past the reach of an 8-bit or 16-bit index, and of one block or tile.
    matrix:
      dtype: [int8, float32]
      shape: [[257], [1031], [4099], [66001], [67, 71]]
      layout: [contiguous, transposed]
    let: {values: mixed}
    args: *input
  unit_strides:
    doc: The stride of a dim of size 1 may be anything, and the tensor still counts as contiguous.
    sample: 4
    matrix: {dtype: [float32], layout: units, shape: [[5, 1], [1, 5], [3, 1, 4], [3, 1, 4, 5]]}
    let: {values: mixed}
    args: *input
  every_value_in_bulk:
    doc: A kernel for whole tiles or for large tensors may move them through its arithmetic unit.
    sample: 6
    matrix:
      dtype: $dtypes
      values: [wide, special]
      shape: [[1, 2, 32, 64], [67, 259]]
    where: dtype in ['int32', 'bfloat16', 'float32']
    let: {layout: contiguous}
    args: *input
