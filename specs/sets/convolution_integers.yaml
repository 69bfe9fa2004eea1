format: 1
set: convolution_integers
doc: A convolution of integers over `dims` spatial dims, as quantised models have it. No sum overflows.
let: {dims: 2}
scenarios:
  integer_dtypes:
    matrix: {dtype: integer, layout: [contiguous, channels_last], pad: [0, 1], groups: [1, 2]}
    where: pad or groups == 1
    args:
      input: {shape: "$([2, 2] + [3, 4, 7][-dims:])", dtype: $dtype, layout: $layout, range: [-2, 2]}
      weight: {shape: "$([4, 2 // groups] + [2, 2, 3][-dims:])", dtype: $dtype, range: [-2, 2]}
      bias: {shape: [4], dtype: $dtype, values: small}
      stride: $([groups] * dims)
      padding: $([pad] * dims)
      dilation: $([1] * dims)
      groups: $groups
    unspecified:
      - {kind: stride, reason: torch guesses at a memory format.}
      - {kind: rejects_valid, reason: torch has no such kernel on a GPU.}
