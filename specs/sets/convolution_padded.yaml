format: 1
set: convolution_padded
doc: Padding by name. With an even kernel, `same` puts the extra element at the far end.
let: {dims: 2}
scenarios:
  padding_by_name:
    matrix: {name: [same, valid], kernel: [1, 2, 3, 4], spread: [1, 3]}
    args:
      input: {shape: "$([1, 2] + [11] * dims)", values: small}
      weight: {shape: "$([2, 2] + [2, 3, kernel][-dims:])", values: small}
      padding: $name
      dilation: $([spread] * dims)
  same_with_a_stride:
    args: {input: {shape: "$([1, 1] + [4] * dims)"}, weight: {shape: "$([1, 1] + [3] * dims)"}, stride: "$([2] * dims)", padding: same}
    raises: same needs a stride of 1
  same_with_groups_and_a_bias:
    doc: An even kernel has the odd cell of padding at the end, also where the kernel outreaches the image.
    args:
      input: {shape: "$([2, 4] + [3, 6, 2][-dims:])", values: small}
      weight: {shape: "$([6, 2] + [4, 2, 6][-dims:])", values: small}
      bias: {shape: [6], values: small}
      padding: same
      dilation: $([1, 2, 3][-dims:])
      groups: 2
  same_on_each_path:
    doc: An even kernel needs more padding on the far side, for which a kernel may copy the input.
    sample: 4
    matrix: {dtype: [float16, bfloat16, float32], layout: [transposed, stepped, channels_last], groups: [1, 4]}
    args:
      input: {shape: "$([2, 4] + [3, 5, 6][-dims:])", dtype: $dtype, layout: $layout, values: small}
      weight: {shape: "$([4, 4 // groups] + [2, 3, 4][-dims:])", dtype: $dtype, values: small}
      padding: same
      groups: $groups
    unspecified: {kind: stride, reason: torch guesses at a memory format.}
  names_crossed:
    doc: Only `same` needs a stride of 1, and neither name needs a batch.
    pairwise: true
    matrix:
      dtype: [half, float32]
      batch: [[], [1], [2]]
      form: {same: [same, 1], valid: [valid, 1], strided: [valid, 2]}
      channels: [[3, 1, 1], [4, 6, 2], [3, 3, 3]]    # in, out, groups
      kernel: [[3, 3, 3], [2, 1, 4]]
      spread: [[1], [3, 1, 2]]
      biased: [false, true]
    args:
      input: {shape: "$(batch + channels[:1] + [7, 4, 8][-dims:])", dtype: $dtype, values: small}
      weight: {shape: "$([channels[1], channels[0] // channels[2]] + kernel[-dims:])", dtype: $dtype, values: small}
      bias: "$({'shape': channels[1:2], 'dtype': dtype, 'values': 'small'} if biased else null)"
      stride: $(form[1:] * dims)
      padding: $(form[0])
      dilation: $((spread * 3)[-dims:])
      groups: $(channels[2])
    unspecified: {kind: stride, where: "1 in shape(input) + shape(weight)", reason: Either memory format fits such an operand.}
