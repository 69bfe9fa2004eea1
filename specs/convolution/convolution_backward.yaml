format: 1
op: convolution_backward
signature: >-
  convolution_backward(Tensor grad_output, Tensor input, Tensor weight, SymInt[]? bias_sizes,
  SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding,
  SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
doc: >
  The gradients of `convolution` with respect to its input, weight and bias, as far as
  `output_mask` asks for them. Input elements that no window reaches get a gradient of zero.
tolerance:
  ulps: {default: 8, float16: 3, bfloat16: 3}
  scale: magnitudes
  reason: The order of the additions and FMA are free. torch rounds partial sums of half types.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - kind: count
    result: 1
    where: not output_mask[1]
    reason: &unasked Some of torch's kernels return a gradient of the weight unasked.
  - {kind: value, result: 1, where: "not output_mask[1]", reason: *unasked}
laws:
  shaped_like_the_operands: >
    (not output_mask[0] or shape(out[0]) == shape(input))
    and (not output_mask[1] or shape(out[1]) == shape(weight))
    and (not output_mask[2] or shape(out[2]) == [shape(grad_output)[1]])
use:
  - set: convolution
    args:
      bias_sizes: ["$(shape(weight)[1] * groups if transposed else len(weight))"]
      grad_output:
        shape: >-
          $([len(input)] + bias_sizes + [
            (n - 1) * s - 2 * p + d * (k - 1) + e + 1 if transposed
            else (n + 2 * p - d * (k - 1) - 1) // s + 1
            for n, k, s, p, d, e in zip(shape(input)[2:], shape(weight)[2:],
                                        stride * 3, padding * 3, dilation * 3, output_padding * 3)])
        dtype: $(dtype(input))
        values: $values
      output_mask: [true, true, true]
  - set: crossed_convolution
    matrix: {gradient_layout: crossed}
    where: dtype != 'bfloat16' or rank < 5    # with AVX-512, torch's gradient of the weight can be garbage
    args:
      bias_sizes: ["$(shape[1] if outputs == 'depthwise' else outputs)"]
      grad_output:
        shape: >-
          $(shape[:1] + bias_sizes + [(n - 1) * window[1] + 1 if transposed else (n - 1) // window[1] + 1
                                      for n in shape[2:]])
        dtype: $dtype
        layout: $gradient_layout
        values: small
      output_mask: [true, true, true]
scenarios:
  example:
    doc: No window reaches the last element.
    args:
      grad_output: {data: [[[1, 100]]]}
      input: {data: [[[1, 2, 3, 4, 5]]]}
      weight: {data: [[[2, 3]]]}
      bias_sizes: [1]
      stride: [2]
      padding: [0]
      dilation: [1]
      transposed: false
      output_padding: [0]
      groups: 1
      output_mask: [true, true, true]
    expect: {data: [[[[2, 3, 200, 300, 0]]], [[[301, 402]]], [101]]}
  masks:
    matrix:
      dtype: [float32, float64]
      transposed: [false, true]
      for_input: [false, true]
      for_weight: [false, true]
      for_bias: [false, true]
    args:
      grad_output: {shape: "$([2, 3, 5, 7] if transposed else [2, 3, 3, 3])", dtype: $dtype}
      input: {shape: [2, 3, 4, 5], dtype: $dtype}
      weight: {shape: [3, 3, 2, 3], dtype: $dtype}
      bias_sizes: $([3] if for_bias else null)
      stride: [1, 1]
      padding: [0, 0]
      dilation: [1, 1]
      transposed: $transposed
      output_padding: [0, 0]
      groups: 1
      output_mask: [$for_input, $for_weight, $for_bias]
  gradient_layouts:
    doc: The gradient of a sum arrives expanded.
    matrix: {layout: strided, groups: [1, 2]}
    args:
      grad_output: {shape: [2, 4, 3, 4], layout: $layout, values: small}
      input: {shape: [2, 2, 4, 6], values: small}
      weight: {shape: [4, $(2 // groups), 2, 3], values: small}
      bias_sizes: [4]
      stride: [1, 1]
      padding: [0, 0]
      dilation: [1, 1]
      transposed: false
      output_padding: [0, 0]
      groups: $groups
      output_mask: [true, true, true]
  gradient_does_not_fit:
    matrix: {shape: [[2, 4, 3], [2, 4, 3, 5], [2, 4, 2, 4], [2, 3, 3, 4]]}
    args:
      grad_output: {shape: $shape, dtype: float64}
      input: {shape: [2, 2, 4, 6], dtype: float64}
      weight: {shape: [4, 2, 2, 3], dtype: float64}
      bias_sizes: [4]
      stride: [1, 1]
      padding: [0, 0]
      dilation: [1, 1]
      transposed: false
      output_padding: [0, 0]
      groups: 1
      output_mask: [true, true, true]
    raises: grad_output must have the shape of the convolution's result
  layers_without_a_bias:
    doc: Autograd passes `[0]` for the sizes of a missing bias, and a first layer needs no gradient for its input.
    pairwise: true
    matrix: {dtype: [half, float32], sizes: {none: null, zero: [0]}, for_input: [false, true], groups: [1, 4], transposed: [false, true]}
    args:
      grad_output: {shape: "$([2, 4, 7, 5] if transposed else [2, 4, 2, 3])", dtype: $dtype, values: small}
      input: {shape: [2, 4, 4, 5], dtype: $dtype, values: small}
      weight: {shape: [4, $(4 // groups), 3, 3], dtype: $dtype, values: small}
      bias_sizes: $sizes
      stride: [2, 1]
      padding: [1, $(int(transposed))]
      dilation: [1, 1]
      transposed: $transposed
      output_padding: [0]
      groups: $groups
      output_mask: [$for_input, true, false]
    unspecified: {kind: stride, where: groups == 4, reason: Either memory format fits such a weight.}
  one_gradient_of_usual_layers:
    doc: Each gradient has a kernel for each usual window, which must not rely on the work of the others.
    pairwise: true
    matrix:
      window: [[1, 1, 0], [1, 2, 0], [3, 1, 1], [3, 2, 1], [4, 4, 0], [7, 2, 3]]    # kernel, stride, padding
      groups: [1, 32]
      wanted: [0, 1, 2]
      dtype: [float16, float32]
      layout: [contiguous, channels_last]
    args:
      input: {shape: [2, 32, 8, 9], dtype: $dtype, layout: $layout, values: small}
      weight: {shape: "$([max(groups, 8), 32 // groups] + window[:1] * 2)", dtype: $dtype, values: small}
      grad_output:
        shape: $([2, len(weight)] + [(n + 2 * window[2] - window[0]) // window[1] + 1 for n in [8, 9]])
        dtype: $dtype
        layout: $layout
        values: small
      bias_sizes: [$(len(weight))]
      stride: $(window[1:2] * 2)
      padding: $(window[2:] * 2)
      dilation: [1, 1]
      transposed: false
      output_padding: [0, 0]
      groups: $groups
      output_mask: $([n == wanted for n in range(3)])
    unspecified: {kind: stride, where: "1 in shape(weight)", reason: Either memory format fits such a weight.}
