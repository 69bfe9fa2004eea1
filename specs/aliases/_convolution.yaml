format: 1
op: _convolution
signature:
  - _convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool benchmark, bool deterministic, bool cudnn_enabled, bool allow_tf32) -> Tensor
doc: "`convolution`, with the flags that choose among cuDNN's algorithms."
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: >
    The order of the additions and FMA are free. Half types add in float32, but torch rounds
    the partial sums of a transposed convolution, and may round before it adds the bias.
unspecified:
  - {kind: signed_zero, reason: "A sum may start from zero, from the bias or from its first term."}
gradients: {where: dtype(input) != 'bfloat16', reason: torch's CPU kernel sometimes leaves a part of a 3-D weight's gradient unwritten.}
use:
  - set: crossed_convolution
    sample: 28
    where: not long
    args: {bias: null, benchmark: false, deterministic: false, cudnn_enabled: true, allow_tf32: false}
    skip: {sliced_crossed: &usual convolution has it, units_crossed: *usual}
  - {set: convolution_output_padding, sample: 6, args: {transposed: true, benchmark: false, deterministic: false, cudnn_enabled: true, allow_tf32: false}}
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, subnormal, float32, float64, int64]
      shapes: {usual: [[2, 2, 4, 5], [3, 2, 2, 2]]}
    args:
      input: "$(operands[0])"
      weight: "$(operands[1])"
      bias: null
      stride: [1, 1]
      padding: [0, 0]
      dilation: [1, 1]
      transposed: false
      output_padding: [0, 0]
      groups: 1
      benchmark: false
      deterministic: false
      cudnn_enabled: true
      allow_tf32: false
scenarios:
  channels_differ:
    args:
      input: {shape: [1, 2, 4, 5]}
      weight: {shape: [3, 3, 2, 2]}
      bias: null
      stride: [1, 1]
      padding: [0, 0]
      dilation: [1, 1]
      transposed: false
      output_padding: [0, 0]
      groups: 1
      benchmark: false
      deterministic: false
      cudnn_enabled: true
      allow_tf32: false
    raises: the weight must fit the channels of the input
