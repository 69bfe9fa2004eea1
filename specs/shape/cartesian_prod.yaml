format: 1
op: cartesian_prod
signature:
  - cartesian_prod(Tensor[] tensors) -> Tensor
doc: A row for each way to pick one element of every vector. The last vector varies fastest.
unspecified:
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
use:
  - set: brief_operands
    let: {trials: [special_float32, special_float64], shapes: {usual: [[67], [2]]}}
    args: {tensors: $operands}
scenarios:
  lengths:
    sample: 12
    matrix: {lengths: [[3], [2, 3], [3, 1, 4], [0, 2], [35, 17]], dtype: [bool, int64, float16, float32, float64], layout: [contiguous, stepped]}
    args: {tensors: "$([{'shape': [n], 'dtype': dtype, 'values': 'wide', 'layout': layout} for n in lengths])"}
  matrix:
    args: {tensors: [{shape: [2, 2]}, {shape: [3]}]}
    raises: each tensor must be a vector
