format: 1
op: conv_transpose3d
signature:
  - conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=[1, 1, 1], SymInt[3] padding=[0, 0, 0], SymInt[3] output_padding=[0, 0, 0], SymInt groups=1, SymInt[3] dilation=[1, 1, 1]) -> Tensor
doc: As conv_transpose2d, over three spatial dims.
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and FMA are free. Half types add in float32, and may round before the bias.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
use:
  - {set: convolution_layer, let: {dims: 3, transposed: true}, skip: {sliced_crossed: convolution has it}}
  - set: convolution_wide
    skip: {few_channels_in_each_group: it has two spatial dims}
    let: {ranks: [3], directions: [true]}
    args: {output_padding: $extra, bias: {shape: ["$(shape(weight)[1] * groups)"], dtype: $(dtype(input)), values: small}}
  - {set: convolution_output_padding, let: {dims: 3}}
