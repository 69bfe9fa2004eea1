format: 1
op: avg_pool2d_backward
signature:
  - avg_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor
  - avg_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)
doc: >
  Divides each element of `grad_output` as avg_pool2d divided its window, and adds it to each
  element of that window. Only the shape and the layout of `self` matter.
tolerance:
  ulps: {default: 4, float16: 3, bfloat16: 3}
  scale: magnitudes
  reason: The order of the additions is free, and torch rounds each of them in half types too.
laws:
  shaped_like_the_input: shape(out) == shape(self)
use:
  - set: pooling
    matrix:
      divisor: {with_padding: [true, null], without_padding: [false, null], given: [false, 7]}
    args:
      count_include_pad: $(divisor[0])
      divisor_override: $(divisor[1])
      grad_output:
        shape: >-
          $(shape(self)[:-2] + [min(n + 2 * p - k + (s - 1) * ceil_mode, n + p - 1) // s + 1
            for n, k, s, p in zip(shape(self)[-2:], kernel_size, stride, padding)])
        dtype: $(dtype(self))
  - set: crossed_pooling
    matrix: {gradient_layout: crossed, count_include_pad: [true, false], divisor: [null, 4]}
    args:
      count_include_pad: $count_include_pad
      divisor_override: $divisor
      grad_output:
        shape: >-
          $(shape[:-2] + [min(n + 2 * p - k + (s - 1) * ceil_mode, n + p - 1) // s + 1
            for n, k, s, p in zip(shape[-2:], kernel_size, stride, padding)])
        dtype: $dtype
        layout: $gradient_layout
        values: small
scenarios:
  example:
    doc: An empty stride is the kernel's size, and no window reaches the last column.
    args:
      grad_output: {data: [[[4, 40]]]}
      self: {shape: [1, 2, 5], data: nan}
      kernel_size: [2]
      stride: []
      padding: [0]
      ceil_mode: false
      count_include_pad: true
      divisor_override: null
    expect: [[[1, 1, 10, 10, 0], [1, 1, 10, 10, 0]]]
  gradient_layouts:
    matrix: {layout: strided, self_layout: [contiguous, channels_last]}
    let: {gradient: {shape: [2, 3, 4, 3], layout: $layout}, divisor: -2}
    args: &call
      grad_output: $gradient
      self: {shape: [2, 3, 5, 7], layout: $self_layout}
      kernel_size: [2, 3]
      stride: [1, 2]
      padding: [0, 0]
      ceil_mode: false
      count_include_pad: true
      divisor_override: $divisor
  special_values:
    matrix: {value: [nan, inf, 5e-39]}
    let:
      gradient: {shape: [2, 3, 4, 3], set: {0: $value, 7: $value}}
      divisor: null
      self_layout: contiguous
    args: *call
  grad_input:
    doc: The sums must not start from what `grad_input` held.
    matrix:
      target:
        contiguous: {shape: [2, 3, 5, 7], data: nan}
        stepped: {shape: [2, 3, 5, 7], data: nan, layout: stepped}
        channels_last: {shape: [2, 3, 5, 7], data: nan, layout: channels_last}
        resized: {shape: [0]}
    args:
      grad_output: {shape: [2, 3, 3, 3]}
      self: {shape: [2, 3, 5, 7]}
      kernel_size: [2, 3]
      stride: [2, 3]
      padding: [0, 1]
      ceil_mode: true
      count_include_pad: false
      divisor_override: null
      grad_input: $target
  gradient_does_not_fit:
    matrix: {shape: [[2, 3, 4, 4], [2, 3, 3, 3], [2, 2, 4, 3], [3, 4, 3]]}
    let: {gradient: {shape: $shape}, divisor: null, self_layout: contiguous}
    args: *call
    raises: grad_output must have the shape of the pooled input
  dtypes_differ:
    let: {gradient: {shape: [2, 3, 4, 3], dtype: float64}, divisor: null, self_layout: contiguous}
    args: *call
    raises: the gradient must have the input's dtype
  zero_divisor:
    let: {gradient: {shape: [2, 3, 4, 3]}, divisor: 0, self_layout: contiguous}
    args: *call
    raises: the divisor must not be zero
  large_integers:
    requires: cpu
    args: {grad_output: {data: [[[4398046511108]]], dtype: int64}, self: {shape: [1, 2, 2], dtype: int64}, kernel_size: 2, stride: 2, padding: 0, ceil_mode: false, count_include_pad: true, divisor_override: null}
  options_crossed:
    doc: One number stands for all dims, and no stride for the kernel.
    pairwise: true
    matrix:
      dtype: [half, float32]
      leading: [[1], [2, 2]]
      kernel: [[3], [2, 4]]
      step: [[], [1], [3, 2]]
      pad: [[0], [1], [0, 1]]
      ceil_mode: [false, true]
      counted: [true, false]
      divisor: [null, 1, 5, -2]
    args:
      self: {shape: "$(leading + [8, 9])", dtype: $dtype}
      grad_output:
        shape: >-
          $(leading + [min(n + 2 * p - k + (s - 1) * ceil_mode, n + p - 1) // s + 1
            for n, k, s, p in zip([8, 9], kernel * 2, (step or kernel) * 2, pad * 2)])
        dtype: $dtype
      kernel_size: $kernel
      stride: $step
      padding: $pad
      ceil_mode: $ceil_mode
      count_include_pad: $counted
      divisor_override: $divisor
