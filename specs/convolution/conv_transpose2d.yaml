format: 1
op: conv_transpose2d
signature:
  - conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=[1, 1], SymInt[2] padding=[0, 0], SymInt[2] output_padding=[0, 0], SymInt groups=1, SymInt[2] dilation=[1, 1]) -> Tensor
doc: The gradient of conv2d for its input, made `output_padding` longer. `weight` is [in, out / groups, ...].
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and FMA are free. torch rounds the partial sums of half types.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
use:
  - {set: convolution_layer, let: {dims: 2, transposed: true}}
  - set: convolution_wide
    let: {ranks: [2], directions: [true]}
    args: {output_padding: $extra, bias: {shape: ["$(shape(weight)[1] * groups)"], dtype: $(dtype(input)), values: small}}
  - {set: convolution_output_padding, let: {dims: 2}}
scenarios:
  output_padding:
    matrix: {extra: [0, 1, 2], pad: [0, 1]}
    args:
      input: {shape: "$([2, 2] + [4] * 2)", values: small}
      weight: {shape: "$([2, 3] + [3] * 2)", values: small}
      stride: 3
      padding: $pad
      output_padding: $extra
  output_padding_crossed:
    doc: What it adds holds the bias, and also the products that the padding would have cropped.
    pairwise: true
    matrix: {dtype: [half, float32], batch: [[], [2]], channels: [1, 3], extra: [[1], [0, 2]], pad: [[0], [1, 2]], biased: [false, true]}
    args:
      input: {shape: "$(batch + [channels, 3, 4])", dtype: $dtype, values: small}
      weight: {shape: [$channels, 2, 3, 3], dtype: $dtype, values: small}
      bias: "$({'shape': [2], 'dtype': dtype, 'values': 'small'} if biased else null)"
      stride: [2, 3]
      padding: $pad
      output_padding: $extra
    unspecified: {kind: stride, where: channels == 1, reason: Either memory format fits such an operand.}
  image_from_one_pixel:
    doc: A generator's first layer is a matrix product, whose columns must land on the right channel and pixel.
    matrix: {groups: [1, 2], dtype: [float16, float32], weight_layout: [contiguous, channels_last]}
    args:
      input: {shape: [2, 100, 1, 1], dtype: $dtype, values: small}
      weight: {shape: [100, 8, 4, 4], dtype: $dtype, layout: $weight_layout, values: small}
      groups: $groups
    unspecified: {kind: stride, reason: An image of one pixel has both layouts at once.}
