format: 1
op: avg_pool3d_backward
signature:
  - avg_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor
doc: Divides each element of `grad_output` as avg_pool3d divided its window, and adds it to each element of that window.
tolerance:
  ulps: 8
  scale: magnitudes
  reason: The order of the additions is free.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients: {of: [], reason: It is a gradient itself.}
use:
  - set: pooling
    let: {dims: 3, dtypes: [float32, float64]}
    matrix: {divisor: {with_padding: [true, null], without_padding: [false, null], given: [false, 7]}}
    args:
      count_include_pad: $(divisor[0])
      divisor_override: $(divisor[1])
      grad_output: &gradient
        shape: >-
          $(shape(self)[:-3] + [min(n + 2 * p - k + (s - 1) * ceil_mode, n + p - 1) // s + 1
            for n, k, s, p in zip(shape(self)[-3:], kernel_size, stride, padding)])
        dtype: $(dtype(self))
  - set: crossed_pooling
    let: {dims: 3, dtypes: [float32, float64]}
    args: {count_include_pad: true, divisor_override: null, grad_output: *gradient}
  - set: linear_operand
    let: {sizes: [2, 2, 2, 2], floats: [float32, float64]}
    rename: {self: grad_output}
    args: {self: {shape: [2, 4, 4, 4], dtype: $dtype}, kernel_size: 2, stride: 2, padding: 0, ceil_mode: false, count_include_pad: true, divisor_override: null}
scenarios:
  gradient_layouts:
    matrix: {layout: strided}
    args: {grad_output: {shape: [2, 3, 2, 2, 2], layout: $layout}, self: {shape: [2, 3, 4, 4, 4]}, kernel_size: 2, stride: 2, padding: 0, ceil_mode: false, count_include_pad: true, divisor_override: null}
  gradient_does_not_fit:
    args: {grad_output: {shape: [1, 2, 2, 3]}, self: {shape: [1, 4, 4, 4]}, kernel_size: 2, stride: 2, padding: 0, ceil_mode: false, count_include_pad: true, divisor_override: null}
    raises: grad_output must have the shape of the pooled input
  large_integers:
    requires: cpu
    args: {grad_output: {data: [[[[4398046511112]]]], dtype: int64}, self: {shape: [1, 2, 2, 2], dtype: int64}, kernel_size: 2, stride: 2, padding: 0, ceil_mode: false, count_include_pad: true, divisor_override: null}
  options_crossed:
    doc: One number stands for all dims, and no stride for the kernel.
    pairwise: true
    matrix:
      leading: [[1], [2, 2]]
      kernel: [[3], [3, 2, 4]]
      step: [[], [1], [1, 3, 2]]
      pad: [[0], [1], [1, 0, 1]]
      ceil_mode: [false, true]
      counted: [true, false]
      divisor: [null, 1, 5, -2]
    args:
      self: {shape: "$(leading + [5, 8, 9])"}
      grad_output:
        shape: >-
          $(leading + [min(n + 2 * p - k + (s - 1) * ceil_mode, n + p - 1) // s + 1
            for n, k, s, p in zip([5, 8, 9], kernel * 3, (step or kernel) * 3, pad * 3)])
      kernel_size: $kernel
      stride: $step
      padding: $pad
      ceil_mode: $ceil_mode
      count_include_pad: $counted
      divisor_override: $divisor
