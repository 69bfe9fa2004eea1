format: 1
op: block_diag
signature:
  - block_diag(Tensor[] tensors) -> Tensor
doc: A matrix with the tensors along its diagonal, and zeros elsewhere. A vector counts as a row.
gradients:
  where: all([shape(each) != [0] for each in tensors])
  reason: The backward pass of torch forgets the row that an empty vector takes.
use:
  - set: crossed_shapes
    let: {ranks: [0, 1, 2], sizes: [zero_dim, empty, ones, inner_ones, square, ragged, many_rows]}
    args: {tensors: [{shape: $shape, dtype: $dtype, layout: $layout}, {shape: [2, 3], dtype: $dtype}]}
scenarios:
  example:
    args: {tensors: [{data: [[1], [2]]}, {data: 3}, {data: [4, 5]}]}
    expect: [[1, 0, 0, 0], [2, 0, 0, 0], [0, 3, 0, 0], [0, 0, 4, 5]]
  every_value:
    matrix: {dtype: [int64, float32, float64]}
    args: {tensors: [{values: special, dtype: $dtype}, {shape: [2, 2], dtype: $dtype, values: wide}]}
  dtypes_are_promoted:
    args: {tensors: [{shape: [2], dtype: int64}, {shape: [2, 2], dtype: float16}]}
  three_dims:
    args: {tensors: [{shape: [2, 2, 2]}]}
    raises: at most two dims
