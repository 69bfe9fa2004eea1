format: 1
op: concat
signature:
  - concat(Tensor[] tensors, int dim=0) -> Tensor
doc: Another name for cat, for which a port may have a kernel of its own.
use:
  - set: crossed_shapes
    sample: 24
    let: {ranks: [1, 2, 3, 4], sizes: short}
    matrix: {dim: [0, -1]}
    args: {tensors: [&plain {shape: $shape, dtype: $dtype}, {shape: $shape, dtype: $dtype, layout: $layout}, *plain], dim: $dim}
  - shape_stacking
scenarios:
  promotion:
    args: {tensors: [{shape: [2, 3], dtype: int32}, {shape: [1, 3], dtype: float16}]}
  flat_empty_tensor:
    args: {tensors: [{shape: [0]}, {shape: [2, 3]}], dim: 1}
  no_tensors:
    args: {tensors: []}
    raises: the list must not be empty
  inner_dim_from_the_end:
    args: {tensors: [{shape: [2, 3, 4]}, {shape: [2, 3, 4]}], dim: -2}
