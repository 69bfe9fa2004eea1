format: 1
op: column_stack
signature:
  - column_stack(Tensor[] tensors) -> Tensor
doc: As hstack, but a vector is a column.
unspecified:
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
use:
  - shape_stacking
  - set: brief_operands
    let: {trials: [], shapes: {empty: [[0, 3], [0, 3]]}}
    args: {tensors: $operands}
scenarios:
  ranks_and_dtypes:
    matrix:
      shapes: {numbers: [[], [1]], columns: [[3], [3, 2], [3]], blocks: [[2, 1, 3], [2, 4, 3]]}
      dtype: [bool, int64, float16, complex64]
      promoted: [false, true]
    args: {tensors: "$([{'shape': shapes[n], 'dtype': 'float32' if promoted and n else dtype} for n in range(len(shapes))])"}
  no_tensors:
    args: {tensors: []}
    raises: the list must not be empty
