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
