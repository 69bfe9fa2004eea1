format: 1
op: _slow_conv2d_forward
signature:
  - _slow_conv2d_forward(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias, SymInt[2] stride, SymInt[2] padding) -> Tensor
doc: torch's own 2-D convolution, without groups or dilation.
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and FMA are free. Half types add in float32, and may round before the bias.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "torch checks only some of the sizes."}
gradients:
  where: is_dense(self)
  reason: For the weight's gradient, torch ignores the strides of the input.
use:
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, subnormal, float32, float64, int64, offset]
      shapes: {usual: [[2, 2, 4, 5], [2, 2, 2, 2]], empty: [[0, 2, 4, 5], [2, 2, 2, 2]]}
    args: {self: "$(operands[0])", weight: "$(operands[1])", kernel_size: [2, 2], bias: null, stride: [1, 1], padding: [0, 0]}
scenarios:
  windows:
    sample: 16
    matrix: {mark: [1, nan, inf], dtype: floating, layout: [contiguous, transposed, channels_last], kernel: [[1, 1], [3, 2]], step: [[1, 1], [2, 3]], pad: [[0, 0], [2, 1]], biased: [false, true]}
    args:
      self: {shape: [2, 3, 7, 9], dtype: $dtype, set: {-1: $mark}, layout: $layout, values: small}
      weight: {shape: "$([5, 3] + kernel)", dtype: $dtype, values: small}
      kernel_size: $kernel
      bias: "$({'shape': [5], 'dtype': dtype, 'values': 'small'} if biased else null)"
      stride: $step
      padding: $pad
  channels_differ:
    args:
      self: {shape: [1, 2, 4, 5]}
      weight: {shape: [3, 3, 2, 2]}
      kernel_size: [2, 2]
      bias: null
      stride: [1, 1]
      padding: [0, 0]
    raises: the weight must fit the channels of the input
