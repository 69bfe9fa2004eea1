format: 1
op: diag
signature:
  - diag(Tensor self, int diagonal=0) -> Tensor
doc: The matrix with a vector on one diagonal, or that diagonal of a matrix.
unspecified:
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
use:
  - {set: every_value, sample: 4, let: {dtypes: [int64, float32, float64], sizes: [35]}}
  - set: brief_operands
    let: {trials: [], shapes: {empty: [[0]]}}
    args: {self: "$(operands[0])"}
scenarios:
  diagonals:
    pairwise: true
    matrix: {shape: [[1], [4], [3, 5], [5, 3]], diagonal: [0, 1, -2, 6], dtype: [bool, int64, float32, complex64], layout: [contiguous, transposed, stepped]}
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout}, diagonal: $diagonal}
  three_dims:
    args: {self: {shape: [2, 2, 2]}}
    raises: the input must be a vector or a matrix
