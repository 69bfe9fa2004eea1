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
