format: 1
op: conv2d
signature:
  - conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=[1, 1], SymInt[2] padding=[0, 0], SymInt[2] dilation=[1, 1], SymInt groups=1) -> Tensor
  - conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=[1, 1], str padding="valid", SymInt[2] dilation=[1, 1], SymInt groups=1) -> Tensor
doc: Cross-correlation over the last 2 dims, with or without a batch. `weight` is [out, in / groups, ...].
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and FMA are free. Half types add in float32, and may round before the bias.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
use:
  - {set: convolution_layer, let: {dims: 2}}
  - {set: convolution_padded, let: {dims: 2}}
  - set: convolution_wide
    let: {ranks: [2], directions: [false]}
    args: {bias: {shape: [$(len(weight))], dtype: $(dtype(input)), values: small}}
  - {set: convolution_integers, let: {dims: 2}}
