format: 1
op: _adaptive_avg_pool2d_backward
signature: _adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor
doc: >
  Shares each element of `grad_output` evenly among its window, and adds up where windows overlap.
  Only the shape and the layout of `self` matter.
tolerance:
  ulps: {default: 4, float16: 3, bfloat16: 3}
  scale: magnitudes
  reason: The order of the additions is free, and torch rounds each of them in half types too.
laws:
  shaped_like_the_input: shape(out) == shape(self)
search:
  where: >-
    shape(grad_output)[:-2] == shape(self)[:-2] and numel(self) > 0
  reason: torch does not check the gradient's shape, and writes past its buffers.
use:
  - set: pooling_adaptive
    let: {target: {shape: "$(shape(self)[:-2] + pooled)", dtype: $(dtype(self))}}
    rename: {output_size: grad_output}
  - set: crossed_image
    matrix: {to: [one, few, half, more], gradient_layout: crossed}
    args:
      grad_output:
        shape: >-
          $(shape[:-2] + [{'one': 1, 'half': (n + 1) // 2, 'few': min(n, 3), 'more': n + (n > 1)}[to] for n in shape[-2:]])
        dtype: $dtype
        layout: $gradient_layout
scenarios:
  example:
    args: {grad_output: {data: [[[4, 40]]]}, self: {shape: [1, 2, 3], data: nan}}
    expect: [[[1, 11, 10], [1, 11, 10]]]
  gradient_layouts:
    matrix: {layout: strided, self_layout: [contiguous, channels_last]}
    args:
      grad_output: {shape: [2, 3, 3, 4], layout: $layout}
      self: {shape: [2, 3, 5, 7], layout: $self_layout}
  special_values:
    matrix: {value: [nan, inf, 5e-39]}
    args: {grad_output: {shape: [2, 2, 3], set: {0: $value}}, self: {shape: [2, 3, 7]}}
  dtypes_differ:
    args: {grad_output: {shape: [1, 2, 2], dtype: float64}, self: {shape: [1, 3, 3]}}
    raises: the gradient must have the input's dtype
  empty_gradient:
    args: {grad_output: {shape: [1, 2, 0]}, self: {shape: [1, 3, 3]}}
    raises: only the batch may be empty
