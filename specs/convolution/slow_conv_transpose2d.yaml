format: 1
op: slow_conv_transpose2d
signature:
  - slow_conv_transpose2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=[1, 1], SymInt[2] padding=[0, 0], SymInt[2] output_padding=[0, 0], SymInt[2] dilation=[1, 1]) -> Tensor
doc: torch's own transposed 2-D convolution, without groups.
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and FMA are free. Half types add in float32, and may round before the bias.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "torch checks only some of the sizes."}
use:
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, subnormal, float32, float64, int64, offset]
      shapes: {usual: [[2, 2, 4, 5], [2, 2, 2, 2]]}
    args: {self: "$(operands[0])", weight: "$(operands[1])", kernel_size: [2, 2]}
scenarios:
  windows:
    sample: 16
    matrix: {dtype: floating, layout: [contiguous, transposed, channels_last], kernel: [[1, 1], [3, 2]], step: [[1, 1], [2, 3]], pad: [[0, 0], [2, 1]], spread: [[1, 1], [2, 3]], biased: [false, true]}
    args:
      self: {shape: [2, 3, 7, 9], dtype: $dtype, layout: $layout, values: small}
      weight: {shape: "$([3, 5] + kernel)", dtype: $dtype, values: small}
      kernel_size: $kernel
      bias: "$({'shape': [5], 'dtype': dtype, 'values': 'small'} if biased else null)"
      stride: $step
      padding: $pad
      output_padding: $([n - 1 for n in step])
      dilation: $spread
  channels_differ:
    args: {self: {shape: [1, 2, 4, 5]}, weight: {shape: [3, 3, 2, 2]}, kernel_size: [2, 2]}
    raises: the weight must fit the channels of the input
