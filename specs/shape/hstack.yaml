format: 1
op: hstack
signature:
  - hstack(Tensor[] tensors) -> Tensor
doc: Joins along the second dim, or vectors along their only one.
unspecified:
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
use:
  - shape_stacking
scenarios:
  ranks_and_dtypes:
    matrix:
      shapes: {numbers: [[], [3]], matrices: [[2, 3], [2, 1], [2, 0]], blocks: [[2, 1, 3], [2, 4, 3]]}
      dtype: [bool, int64, float16, complex64]
      promoted: [false, true]
    args: {tensors: "$([{'shape': shapes[n], 'dtype': 'float32' if promoted and n else dtype} for n in range(len(shapes))])"}
  no_tensors:
    args: {tensors: []}
    raises: the list must not be empty
