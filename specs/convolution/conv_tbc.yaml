format: 1
op: conv_tbc
signature:
  - conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor
doc: A convolution over [time, batch, channels], with a weight of [time, in, out].
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and FMA are free. Half types add in float32, and may round before the bias.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [values], reason: "torch checks only some of the sizes, and refuses most layouts."}
use:
  - set: brief_operands
    skip: {transposed_operands: torch refuses them}
    let:
      trials: [subnormal, float32, float64, int64, stepped]
      shapes: {usual: [[7, 2, 3], [2, 3, 4]], empty: [[7, 0, 3], [2, 3, 4]], long: [[35, 2, 3], [2, 3, 4]]}
    args: {self: "$(operands[0])", weight: "$(operands[1])", bias: {data: 0, shape: [4], dtype: $dtype}}
scenarios:
  windows:
    sample: 10
    matrix: {mark: [1, nan, inf], dtype: [float32, float64], kernel: [1, 2, 5], pad: [0, 1, 3], layout: [contiguous, offset]}
    args:
      self: {shape: [7, 2, 3], dtype: $dtype, set: {-1: $mark}, layout: $layout, values: small}
      weight: {shape: [$kernel, 3, 4], dtype: $dtype, values: small}
      bias: {shape: [4], dtype: $dtype, values: small}
      pad: $pad
  channels_differ:
    args: {self: {shape: [7, 2, 3]}, weight: {shape: [2, 5, 4]}, bias: {shape: [4]}}
    raises: the weight must fit the channels of the input
