format: 1
op: row_stack
signature:
  - row_stack(Tensor[] tensors) -> Tensor
doc: Another name for vstack, for which a port may have a kernel of its own.
unspecified:
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
use:
  - shape_stacking
  - set: brief_operands
    let: {trials: [], shapes: {empty: [[0, 3], [2, 3]], zero_dim: [[], []]}}
    args: {tensors: $operands}
scenarios:
  promotion:
    args: {tensors: [{shape: [2, 3], dtype: int32}, {shape: [3], dtype: float16}]}
  no_tensors:
    args: {tensors: []}
    raises: the list must not be empty
