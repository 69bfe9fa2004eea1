format: 1
op: unfold_backward
signature:
  - unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) -> Tensor
doc: Adds each window of `grad_in` to the place that unfold took it from.
gradients: {of: [], reason: It is a gradient itself.}
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
search: {vary: [layouts], reason: torch does not check the gradient's shape.}
use:
  - set: crossed_shapes
    let: {dtypes: inexact, ranks: [1, 2, 3, 4], sizes: [square, ragged, tiled, many_rows]}
    matrix: {dim: [0, -1], window: [1, 2, 3], step: [1, 2, 3]}
    where: window <= shape[dim]
    args:
      grad_in:
        shape: $([(shape[d] - window) // step + 1 if d == dim % rank else shape[d] for d in range(rank)] + [window])
        dtype: $dtype
        layout: $layout
        values: small
      input_sizes: $shape
      dim: $dim
      size: $window
      step: $step
  - set: linear_operand
    let: {sizes: [3, 2, 3]}
    rename: {self: grad_in}
    args: {input_sizes: [7, 2], dim: -2, size: 3, step: 2}
scenarios:
  example:
    args: {grad_in: {data: [[1, 2, 3], [10, 20, 30]]}, input_sizes: [6], dim: 0, size: 3, step: 2}
    expect: [1, 2, 13, 20, 30, 0]
  audio_frames:
    matrix: {window: [[400, 160], [16, 10], [64, 64]]}
    args:
      grad_in: {shape: "$([2, (1031 - window[0]) // window[1] + 1, window[0]])", values: small}
      input_sizes: [2, 1031]
      dim: 1
      size: $(window[0])
      step: $(window[1])
  large_integers:
    args: {grad_in: {shape: [3, 2], dtype: int64, range: [-1e17, 1e17]}, input_sizes: [4], dim: 0, size: 2, step: 1}
  no_elements:
    args: {grad_in: {shape: [0, 3, 2]}, input_sizes: [0, 4], dim: 1, size: 2, step: 1}
  zero_step:
    args: {grad_in: {shape: [3, 2]}, input_sizes: [4], dim: 0, size: 2, step: 0}
    raises: the step must be positive
  zero_dim_gradient:
    args: {grad_in: {data: 3}, input_sizes: [1], dim: 0, size: 1, step: 1}
  inner_dims:
    matrix: {dim: [1, 2], step: [1, 2], dtype: [float16, float32]}
    args:
      grad_in: {shape: "$([4 // step + 1 if d == dim else [1, 7, 7, 2][d] for d in range(4)] + [3])", dtype: $dtype, values: small}
      input_sizes: [1, 7, 7, 2]
      dim: $dim
      size: 3
      step: $step
