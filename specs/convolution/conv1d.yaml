format: 1
op: conv1d
signature:
  - conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=[1], SymInt[1] padding=[0], SymInt[1] dilation=[1], SymInt groups=1) -> Tensor
  - conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=[1], str padding="valid", SymInt[1] dilation=[1], SymInt groups=1) -> Tensor
doc: Cross-correlation over the last dim, with or without a batch. `weight` is [out, in / groups, ...].
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and FMA are free. Half types add in float32, and may round before the bias.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
use:
  - {set: convolution_layer, let: {dims: 1}}
  - {set: convolution_padded, let: {dims: 1}}
  - set: convolution_wide
    skip: {few_channels_in_each_group: it has two spatial dims}
    let: {ranks: [1], directions: [false]}
    args: {bias: {shape: [$(len(weight))], dtype: $(dtype(input)), values: small}}
  - {set: convolution_integers, let: {dims: 1}}
scenarios:
  tokens_transposed:
    doc: Sequence models pass [batch, positions, channels] transposed, which a kernel must not read as rows of positions.
    pairwise: true
    matrix: {dtype: [half, float32], window: [[1, 0], [3, 1], [4, 3], [15, 7]], groups: [1, 4, 64], length: [2, 35], layout: [transposed, transposed_padded]}
    args:
      input: {shape: [2, 64, $length], dtype: $dtype, layout: $layout, values: small}
      weight: {shape: "$([max(groups, 16), 64 // groups, window[0]])", dtype: $dtype, values: small}
      bias: {shape: [$(len(weight))], dtype: $dtype, values: small}
      padding: $(window[1:])
      groups: $groups
    unspecified: {kind: stride, reason: torch guesses at a memory format.}
