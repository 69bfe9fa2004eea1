format: 1
set: convolution_output_padding
doc: The `output_padding` of a transposed convolution over `dims` spatial dims, on each of a kernel's paths.
let: {dims: 2}
scenarios:
  output_padding_on_each_path:
    pairwise: true
    matrix: {dtype: [float16, bfloat16, float32], layout: [contiguous, transposed, channels_last], groups: [1, 2, 4], spread: [1, 2], pad: [0, 1]}
    args:
      input: {shape: "$([2, 4] + [2, 3, 4][-dims:])", dtype: $dtype, layout: $layout, values: small}
      weight: {shape: "$([4, 4 // groups] + [2, 3, 3][-dims:])", dtype: $dtype, values: small}
      bias: {shape: [4], dtype: $dtype, values: small}
      stride: $([2, 2, 3][-dims:])
      padding: $([pad] * dims)
      output_padding: $([1, 1, 2][-dims:])
      dilation: $([spread] * dims)
      groups: $groups
    unspecified: {kind: stride, where: layout != 'contiguous', reason: torch guesses at a memory format.}
