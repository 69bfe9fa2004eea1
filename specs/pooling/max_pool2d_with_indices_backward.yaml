format: 1
op: max_pool2d_with_indices_backward
signature:
  - max_pool2d_with_indices_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices) -> Tensor
  - max_pool2d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
doc: >
  Adds each element of `grad_output` to the position in its plane that `indices` names; the rest is
  zero. Only the shape and the layout of `self` matter. Each index must lie in its own window, since
  some kernels look for it only there.
tolerance:
  ulps: 2
  scale: magnitudes
  reason: Where windows share their maximum, the order of the additions is free.
laws:
  shaped_like_the_input: shape(out) == shape(self)
search:
  vary: [dtypes, layouts]
  reason: The indices must be those of the forward call.
tracing:
  reason: Each index must lie in its own window. Here it is the window's first element within the image.
  args:
    indices:
      data: >-
        $(shape(self)[-1] * (reshape(range(shape(grad_output)[-2]), [-1, 1]) * (stride or kernel_size)[0] - padding[0]
          + dilation[0] * maximum(0, ceil((padding[0] - reshape(range(shape(grad_output)[-2]), [-1, 1]) * (stride or kernel_size)[0]) / dilation[0])))
        + tensor(range(shape(grad_output)[-1])) * (stride or kernel_size)[-1] - padding[-1]
          + dilation[-1] * maximum(0, ceil((padding[-1] - tensor(range(shape(grad_output)[-1])) * (stride or kernel_size)[-1]) / dilation[-1])))
use:
  - set: pooling
    args:
      dilation: [1, 1]
      grad_output:
        shape: >-
          $(shape(self)[:-2] + [min(n + 2 * p - k + (s - 1) * ceil_mode, n + p - 1) // s + 1
            for n, k, s, p in zip(shape(self)[-2:], kernel_size, stride, padding)])
        dtype: $(dtype(self))
      indices:    # the gradient's own digits pick a row and a column of each window
        dtype: int64
        data: >-
          $(shape(self)[-1] * minimum(shape(self)[-2] - 1, maximum(0,
              reshape(range(shape(grad_output)[-2]), [-1, 1]) * stride[0] - padding[0]
              + floor(grad_output * 7) % kernel_size[0]))
            + minimum(shape(self)[-1] - 1, maximum(0,
              tensor(range(shape(grad_output)[-1])) * stride[1] - padding[1]
              + floor(grad_output * 31) % kernel_size[1])))
  - set: crossed_pooling
    matrix: {gradient_layout: crossed, index_layout: writable}
    args:
      dilation: [1, 1]
      grad_output:
        shape: >-
          $(shape[:-2] + [min(n + 2 * p - k + (s - 1) * ceil_mode, n + p - 1) // s + 1
            for n, k, s, p in zip(shape[-2:], kernel_size, stride, padding)])
        dtype: $dtype
        layout: $gradient_layout
        values: small
      indices:    # the first element of each window
        shape: $(shape(grad_output))
        dtype: int64
        layout: $index_layout
        data: >-
          $(broadcast(
            shape[-1] * maximum(0, reshape(range(shape(grad_output)[-2]), [-1, 1]) * step - padding[0])
            + maximum(0, tensor(range(shape(grad_output)[-1])) * step - padding[1]), shape(grad_output)))
scenarios:
  example:
    doc: The first two windows share their maximum.
    args:
      grad_output: {data: [[[1, 10, 100]]]}
      self: {data: [[[1, 9, 2, 0], [4, 3, 5, 6]]]}
      kernel_size: [2]
      stride: [1]
      padding: [0]
      dilation: [1]
      ceil_mode: false
      indices: {data: [[[1, 1, 7]]], dtype: int64}
    expect: [[[0, 11, 0, 0], [0, 0, 0, 100]]]
  dilated_layouts:
    matrix:
      layout: all
      index_layout: [contiguous, stepped, channels_last]
      self_layout: [contiguous, channels_last]
    let:
      gradient: {shape: [2, 3, 2, 2], layout: $layout}
      chosen:
        shape: [2, 3, 2, 2]
        dtype: int64
        layout: $index_layout
        data: [2, 2, 17, 9, 10, 14, 5, 17]
    args: &call
      grad_output: $gradient
      self: {shape: [2, 3, 4, 5], layout: $self_layout}
      kernel_size: [2, 2]
      stride: [1, 2]
      padding: [0, 0]
      dilation: [2, 2]
      ceil_mode: false
      indices: $chosen
  special_values:
    doc: A kernel that multiplies by a mask spreads NaN over the window.
    matrix: {value: [nan, inf, 5e-39]}
    let:
      gradient: {shape: [2, 3, 2, 2], set: {0: $value, -1: $value}}
      chosen: &chosen {shape: [2, 3, 2, 2], dtype: int64, data: [2, 2, 17, 9]}
      self_layout: contiguous
    args: *call
  large_indices:
    doc: An index kept in the input's dtype, or in 16 bits, cannot hold these.
    matrix: {dtype: [bfloat16, float32]}
    args:
      grad_output: {shape: [1, 2, 1], dtype: $dtype}
      self: {shape: [1, 258, 257], dtype: $dtype, data: 0}
      kernel_size: [129, 257]
      stride: []
      padding: [0]
      dilation: [1]
      ceil_mode: false
      indices: {data: [[[32769], [66305]]], dtype: int64}
  grad_input:
    doc: What `grad_input` held must be cleared.
    matrix:
      target:
        contiguous: {shape: [2, 3, 4, 5], data: nan}
        stepped: {shape: [2, 3, 4, 5], data: nan, layout: stepped}
        channels_last: {shape: [2, 3, 4, 5], data: nan, layout: channels_last}
        resized: {shape: [0]}
    args:
      grad_output: {shape: [2, 3, 2, 2]}
      self: {shape: [2, 3, 4, 5]}
      kernel_size: [2, 2]
      stride: [1, 2]
      padding: [0, 0]
      dilation: [2, 2]
      ceil_mode: false
      indices: *chosen
      grad_input: $target
  shapes_do_not_fit:
    matrix:
      shapes:
        gradient: [[2, 3, 2, 1], [2, 3, 2, 2]]
        indices: [[2, 3, 2, 2], [2, 3, 3, 2]]
        both: [[2, 3, 1, 2], [2, 3, 1, 2]]
        channels: [[2, 2, 2, 2], [2, 2, 2, 2]]
    let:
      gradient: {shape: "$(shapes[0])"}
      chosen: {shape: "$(shapes[1])", dtype: int64, data: 2}
      self_layout: contiguous
    args: *call
    raises: grad_output and indices must have the shape of the pooled input
  dtypes_differ:
    let: {gradient: {shape: [2, 3, 2, 2], dtype: float64}, chosen: *chosen, self_layout: contiguous}
    args: *call
    raises: the gradient must have the input's dtype
  options_crossed:
    doc: A kernel that looks for the windows over each element must count in dilation, padding and a last partial window.
    pairwise: true
    matrix:
      dtype: [half, float32]
      leading: [[1], [3], [1, 2]]
      kernel: [[3], [2, 4]]
      step: [[], [1], [3, 2]]
      pad: [[0], [1], [0, 1]]
      spread: [[1], [2], [3, 2]]
      ceil_mode: [false, true]
    let:
      starts: >-
        $([tensor(range(-p, min(n + p - d * (k - 1) + (s - 1) * ceil_mode, n), s))
           for n, k, s, p, d in zip([8, 9], kernel * 2, (step or kernel) * 2, pad * 2, spread * 2)])
      ends: $([at + d * minimum(k - 1, (n - 1 - at) // d) for at, n, k, d in zip(starts, [8, 9], kernel * 2, spread * 2)])
    args:
      grad_output: {shape: "$(leading + [len(each) for each in ends])", dtype: $dtype, values: small}
      self: {shape: "$(leading + [8, 9])", dtype: $dtype}
      kernel_size: $kernel
      stride: $step
      padding: $pad
      dilation: $spread
      ceil_mode: $ceil_mode
      indices:    # the last element of each window
        shape: $(shape(grad_output))
        dtype: int64
        data: $(reshape(ends[0], [-1, 1]) * 9 + ends[1])
