format: 1
op: diagonal_backward
signature:
  - diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2) -> Tensor
doc: Zeros of the shape `input_sizes`, with `grad_output` on a diagonal.
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [layouts], reason: "The operands must fit each other."}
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
