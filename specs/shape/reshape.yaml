format: 1
op: reshape
signature:
  - reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)
doc: The same elements in row-major order, in another shape. It is a view if the strides allow one.
laws:
  same_elements: equal(ravel(out), ravel(self))
use:
  - {set: shape, args: {shape: "$([int(prod(shape))])"}}
  - set: crossed
    let: {sizes: nonempty}
    matrix: {to: [flat, rows, reversed, longer]}
    args: {shape: "$({'flat': [-1], 'rows': [-1] + shape[-1:], 'reversed': shape[::-1], 'longer': [1] + shape + [1]}[to])"}
  - {set: shape_column_major, args: {shape: [12, 5]}}
  - {set: shape_ranks, rename: {size: shape}}
scenarios:
  zero_is_a_size:
    doc: In ONNX and Paddle it copies a size of the input.
    args: {self: {shape: [2, 0]}, shape: [0, 5]}
    expect: {shape: [0, 5]}
  does_not_fit:
    matrix: {shape: [[5], [0, 3], [-1, -1], [4, -1], [-2, -3]]}
    args: {self: {shape: [2, 3]}, shape: $shape}
    raises: the sizes must hold the elements, and at most one is -1
  across_tiles:
    doc: A tile-based port must move data whenever one of the last two dims changes.
    sample: 30
    matrix:
      sizes: [[1, 2, 32, 96], [6, 32, 32], [3, 16, 128], [6144], [1024, 2, 3]]
      to: [[2, 96, 32], [1, 1, 64, 96], [2, 32, 3, 32], [-1, 1], [1, -1], [48, 128]]
      dtype: [int32, bfloat16, float32]
    args: {self: {shape: $sizes, dtype: $dtype, values: wide}, shape: $to}
