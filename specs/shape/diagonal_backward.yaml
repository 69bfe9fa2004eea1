format: 1
op: diagonal_backward
signature:
  - diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2) -> Tensor
doc: Zeros of the shape `input_sizes`, with `grad_output` on a diagonal.
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [layouts], reason: "The operands must fit each other."}
use:
  - set: brief_operands
    let:
      trials: [int64, special_float32, special_float64]
      shapes: {usual: [[35]], empty: [[0, 3]], rank_5: [[2, 1, 3, 2, 3]]}
    args: {grad_output: "$(operands[0])", input_sizes: "$(sizes[0] + sizes[0][-1:])", offset: 0, dim1: -2, dim2: -1}
scenarios:
  diagonals:
    sample: 16
    matrix: {mark: [1, nan, inf], dtype: floating, layout: [contiguous, transposed, stepped, expanded], offset: [0, 1, -2], dims: [[1, 2], [2, 1], [-2, -1]]}
    let: {sizes: [3, 5, 35]}
    args:
      grad_output: {shape: "$([3, min(sizes[dims[0]] + min(offset, 0), sizes[dims[1]] - max(offset, 0))])", dtype: $dtype, set: {-1: $mark}, layout: $layout}
      input_sizes: $sizes
      offset: $offset
      dim1: $(dims[0])
      dim2: $(dims[1])
  gradient_does_not_fit:
    args: {grad_output: {shape: [4]}, input_sizes: [3, 3], offset: 0, dim1: 0, dim2: 1}
    raises: grad_output must have the shape of the diagonal
  matrices:
    matrix: {offset: [-1, 0, 1, 3], dims: [[0, 1], [1, 0]]}
    let: {sizes: [4, 5]}
    args:
      grad_output: {shape: "$([min(sizes[dims[0]] + min(offset, 0), sizes[dims[1]] - max(offset, 0))])"}
      input_sizes: $sizes
      offset: $offset
      dim1: $(dims[0])
      dim2: $(dims[1])
