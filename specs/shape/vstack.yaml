format: 1
op: vstack
signature:
  - vstack(Tensor[] tensors) -> Tensor
doc: Joins along the first dim. A vector is a row.
unspecified:
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
use:
  - shape_stacking
scenarios:
  ranks_and_dtypes:
    matrix:
      shapes: {numbers: [[], []], rows: [[3], [2, 3], [0, 3]], blocks: [[1, 2, 3], [4, 2, 3]]}
      dtype: [bool, int64, float16, complex64]
      promoted: [false, true]
    args: {tensors: "$([{'shape': shapes[n], 'dtype': 'float32' if promoted and n else dtype} for n in range(len(shapes))])"}
  no_tensors:
    args: {tensors: []}
    raises: the list must not be empty
