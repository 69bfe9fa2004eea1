format: 1
op: dstack
signature:
  - dstack(Tensor[] tensors) -> Tensor
doc: Joins along the third dim. A vector is a row, and a matrix has depth 1.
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
      shapes: {numbers: [[], []], vectors: [[3], [1, 3]], blocks: [[2, 3], [2, 3, 4]]}
      dtype: [bool, int64, float16, complex64]
      promoted: [false, true]
    args: {tensors: "$([{'shape': shapes[n], 'dtype': 'float32' if promoted and n else dtype} for n in range(len(shapes))])"}
  no_tensors:
    args: {tensors: []}
    raises: the list must not be empty
