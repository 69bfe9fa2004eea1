format: 1
op: _stack
signature:
  - _stack(Tensor[] tensors, int dim=0) -> Tensor
doc: Another name for stack, for which a port may have a kernel of its own.
use:
  - set: crossed_shapes
    sample: 24
    let: {ranks: [1, 2, 3, 4], sizes: short}
    matrix: {dim: [0, -1]}
    args: {tensors: [&plain {shape: $shape, dtype: $dtype}, {shape: $shape, dtype: $dtype, layout: $layout}, *plain], dim: $dim}
  - shape_stacking
  - set: brief_operands
    let: {trials: [], shapes: {zero_dim: [[], []]}}
    args: {tensors: $operands}
scenarios:
  promotion:
    args: {tensors: [{shape: [2, 3], dtype: int32}, {shape: [2, 3], dtype: float16}]}
  inner_dim_from_the_end:
    args: {tensors: [{shape: [2, 3, 4]}, {shape: [2, 3, 4]}], dim: -2}
  shapes_differ:
    args: {tensors: [{shape: [2]}, {shape: [3]}]}
    raises: the tensors must have one shape
