format: 1
op: meshgrid
signature:
  - meshgrid(Tensor[] tensors) -> Tensor[]
  - meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[]
doc: Views of the vectors, each along its own dim of a grid. The indexing `xy` swaps the first two dims.
unspecified:
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
use:
  - set: brief_operands
    let: {trials: [special_float32, special_float64, stepped, offset], shapes: {usual: [[67], [5]], empty: [[0], [3]]}}
    args: {tensors: $operands, indexing: ij}
scenarios:
  grids:
    matrix: {shapes: {one: [[3]], two: [[2], [3]], square: [[3], [3]], three: [[2], [3], [4]], number: [[], [3]]}, indexing: [ij, xy], dtype: [int64, float32]}
    args: {tensors: "$([{'shape': sizes, 'dtype': dtype} for sizes in shapes])", indexing: $indexing}
  rows_first_unless_told:
    args: {tensors: [{shape: [2]}, {shape: [3]}]}
  matrix:
    args: {tensors: [{shape: [2, 2]}, {shape: [3]}]}
    raises: each tensor must be a vector
