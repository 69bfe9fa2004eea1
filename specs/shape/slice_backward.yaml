format: 1
op: slice_backward
signature:
  - slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step) -> Tensor
doc: Zeros of `input_sizes`, with `grad_output` in the slice along `dim`.
gradients: {of: [], reason: It is a gradient itself.}
use:
  - set: crossed_dim
    rename: {self: grad_output}
    let: {dtypes: inexact}
    matrix: {first: [0, 2], step: [1, 3], open: [false, true]}
    args:
      input_sizes: $([first + step * shape[d] if d == dim % rank else shape[d] for d in range(rank)])
      start: $first
      end: $(9223372036854775807 if open else first + step * (shape[dim] - 1) + 1)
      step: $step
  - set: every_value
    let: {dtypes: inexact}
    rename: {self: grad_output}
    args: {input_sizes: [3, 9, 5], dim: -2, start: 1, end: 9, step: 2}
scenarios:
  example:
    args: {grad_output: {data: [nan, 2]}, input_sizes: [5], dim: 0, start: -4, end: -1, step: 2}
    expect: [0, nan, 0, 2, 0]
  gradient_does_not_fit:
    args: {grad_output: {shape: [3]}, input_sizes: [5], dim: 0, start: 0, end: 2, step: 1}
    raises: grad_output must have the shape of the slice
  far_and_sparse:
    args: {grad_output: {shape: [2, 9], dtype: int64, values: wide}, input_sizes: [2, 515], dim: 1, start: 259, end: 400, step: 17}
  gradient_is_broadcast:
    args: {grad_output: {data: 3}, input_sizes: [4], dim: 0, start: 1, end: 3, step: 1}
    expect: [0, 3, 3, 0]
  bounds_along_every_dim:
    pairwise: true
    matrix: {dim: [0, 1, -1], span: [[0, 0], [0, 1], [1, 6], [-4, 5], [1, -1], [-5, -2], [-9, 9]], step: [1, 2], dtype: [float16, float32]}
    args:
      grad_output: {shape: "$([len(range(6)[span[0]:span[1]:step]) if d == dim % 3 else 6 for d in range(3)])", dtype: $dtype}
      input_sizes: [6, 6, 6]
      dim: $dim
      start: $(span[0])
      end: $(span[1])
      step: $step
