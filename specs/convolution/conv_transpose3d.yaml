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
scenarios:
  output_padding_crossed:
    doc: What it adds holds the bias, and also the products that the padding would have cropped.
    pairwise: true
    matrix: {dtype: [half, float32], batch: [[], [2]], channels: [1, 3], extra: [[1], [1, 0, 2]], pad: [[0], [0, 1, 2]], biased: [false, true]}
    args:
      input: {shape: "$(batch + [channels, 2, 3, 4])", dtype: $dtype, values: small}
      weight: {shape: [$channels, 2, 2, 3, 3], dtype: $dtype, values: small}
      bias: "$({'shape': [2], 'dtype': dtype, 'values': 'small'} if biased else null)"
      stride: [2, 2, 3]
      padding: $pad
      output_padding: $extra
    unspecified: {kind: stride, where: channels == 1, reason: Either memory format fits such an operand.}
  volumes_doubled:
    doc: Decoders double every axis, or all but time, with windows that tile the result or overlap.
    pairwise: true
    matrix:
      window: {tiled: [2, 0, 0], padded: [3, 1, 1], overlapping: [4, 1, 0]}    # kernel, padding, extra
      in_time: [false, true]
      groups: [1, 2, 16]
      dtype: [float16, float32]
    args:
      input: {shape: [1, 16, 2, 3, 4], dtype: $dtype, values: small}
      weight: {shape: "$([16, 2, window[0] if in_time else 1] + window[:1] * 2)", dtype: $dtype, values: small}
      stride: [$(1 + in_time), 2, 2]
      padding: $([window[1] * in_time] + window[1:2] * 2)
      output_padding: $([window[2] * in_time] + window[2:] * 2)
      groups: $groups
