format: 1
op: max_pool3d_with_indices_backward
signature:
  - max_pool3d_with_indices_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices) -> Tensor
doc: The gradient of max_pool3d_with_indices. Each index must lie in its own window.
tolerance: {ulps: 2, scale: magnitudes, reason: "Where windows share their maximum, the order of the additions is free."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, where: not is_dense(self), reason: torch guesses at a memory format.}
gradients: {of: [], reason: It is a gradient itself.}
search: {vary: [dtypes], reason: "The indices must be those of the forward call."}
use:
  - set: brief_operands
    let:
      trials: [subnormal, float32, float64]
      shapes: {usual: [[2, 3, 1, 2, 3], [2, 3, 1, 2, 3]], empty: [[0, 3, 1, 2, 3], [0, 3, 1, 2, 3]]}
    args:
      grad_output: "$(operands[0])"
      self: "$(operands[1])"
      indices: {data: "$(range(6) if sizes[0][0] else [])", shape: "$(sizes[0])", dtype: int64}
      kernel_size: [1, 1, 1]
      stride: [1, 1, 1]
      padding: [0, 0, 0]
      dilation: [1, 1, 1]
      ceil_mode: false
scenarios:
  windows:
    sample: 16
    matrix: {mark: [1, nan, inf], dtype: floating, layout: [contiguous, transposed, channels_last], step: [[1, 1, 1], [2, 1, 3]], pad: [0, 1], spread: [1, 2], gradient_layout: [contiguous, stepped]}
    where: spread == 1 or not pad
    let:
      sizes: [5, 4, 7]
      kernel: [2, 2, 3]
      ends: $([minimum(tensor(range(spread * (k - 1) - pad, n + pad, s)), n - 1) for n, k, s in zip(sizes, kernel, step)])
    args:
      grad_output: {shape: "$([2, 3] + [len(each) for each in ends])", dtype: $dtype, set: {-1: $mark}, layout: $gradient_layout, values: small}
      self: {shape: "$([2, 3] + sizes)", dtype: $dtype, layout: $layout}
      kernel_size: $kernel
      stride: $step
      padding: $([pad] * 3)
      dilation: $([spread] * 3)
      ceil_mode: false
      indices:    # the last element of each window
        shape: $(shape(grad_output))
        dtype: int64
        data: $((reshape(ends[0], [-1, 1, 1]) * sizes[1] + reshape(ends[1], [-1, 1])) * sizes[2] + ends[2])
  too_few_dims:
    args:
      grad_output: {shape: [2]}
      self: {shape: [2]}
      indices: {data: [0, 1], dtype: int64}
      kernel_size: [1, 1, 1]
      stride: [1, 1, 1]
      padding: [0, 0, 0]
      dilation: [1, 1, 1]
      ceil_mode: false
    raises: the input has 4 or 5 dims
  last_window_overhangs:
    args:
      grad_output: {shape: [1, 1, 1, 1, 3]}
      self: {shape: [1, 1, 1, 1, 5]}
      kernel_size: [1, 1, 2]
      stride: [1, 1, 2]
      padding: [0, 0, 0]
      dilation: [1, 1, 1]
      ceil_mode: true
      indices: {data: [1, 3, 4], shape: [1, 1, 1, 1, 3], dtype: int64}
  options_crossed:
    doc: A kernel that looks for the windows over each element must count in dilation, padding and a last partial window.
    pairwise: true
    matrix:
      dtype: [half, float32]
      leading: [[1], [3], [1, 2]]
      kernel: [[3], [2, 2, 4]]
      step: [[], [1], [1, 3, 2]]
      pad: [[0], [1], [1, 0, 1]]
      spread: [[1], [2], [1, 3, 2]]
      ceil_mode: [false, true]
    let:
      starts: >-
        $([tensor(range(-p, min(n + p - d * (k - 1) + (s - 1) * ceil_mode, n), s))
           for n, k, s, p, d in zip([5, 8, 9], kernel * 3, (step or kernel) * 3, pad * 3, spread * 3)])
      ends: $([at + d * minimum(k - 1, (n - 1 - at) // d) for at, n, k, d in zip(starts, [5, 8, 9], kernel * 3, spread * 3)])
    args:
      grad_output: {shape: "$(leading + [len(each) for each in ends])", dtype: $dtype, values: small}
      self: {shape: "$(leading + [5, 8, 9])", dtype: $dtype}
      kernel_size: $kernel
      stride: $step
      padding: $pad
      dilation: $spread
      ceil_mode: $ceil_mode
      indices:    # the last element of each window
        shape: $(shape(grad_output))
        dtype: int64
        data: $((reshape(ends[0], [-1, 1, 1]) * 8 + reshape(ends[1], [-1, 1])) * 9 + ends[2])
