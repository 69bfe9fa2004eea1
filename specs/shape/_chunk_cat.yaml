format: 1
op: _chunk_cat
signature:
  - _chunk_cat(Tensor[] tensors, int dim, int num_chunks) -> Tensor
doc: >-
  Pads each tensor with zeros along `dim` to a multiple of `num_chunks`, cuts it into that many
  chunks, and joins the flattened chunks of one number. FSDP gathers gradients with it.
search: {vary: [dtypes, layouts, values], reason: The dims before `dim` must agree.}
use:
  - set: crossed_shapes
    let: {ranks: [1, 2, 3, 4, 5], sizes: [ones, inner_ones, square, ragged, tiled, many_rows]}
    matrix: {dim: [0, 1], chunks: [1, 3, 8]}
    where: dim < rank
    args: {tensors: [{shape: $shape, dtype: $dtype, layout: $layout}, {shape: "$(shape[:dim] + [5, 2])", dtype: $dtype}], dim: $dim, num_chunks: $chunks}
scenarios:
  example:
    args: {tensors: [{data: [1, 2, 3]}, {data: [[4, 5]]}], dim: 0, num_chunks: 2}
    expect: [[1, 2, 4, 5], [3, 0, 0, 0]]
  every_value:
    matrix: {dtype: [int64, float32, float64]}
    args: {tensors: [{shape: [19, 2], values: special, dtype: $dtype}], dim: -2, num_chunks: 4}
  no_chunks:
    args: {tensors: [{shape: [4]}], dim: 0, num_chunks: 0}
    raises: num_chunks must be positive
  empty_tensor:
    args: {tensors: [{shape: [0]}], dim: 0, num_chunks: 2}
    raises: each tensor needs an element
