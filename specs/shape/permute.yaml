format: 1
op: permute
signature: permute(Tensor(a) self, int[] dims) -> Tensor(a)
doc: A view whose dim i is dim `dims[i]` of `self`.
laws:
  permuted: equal(out, permute(self, dims))
use:
  - set: shape
    skip: {vector_tails: a view moves no data}
    args: {dims: '$([(d + 1) % len(shape) for d in range(len(shape))])'}
  - set: crossed
    matrix: {order: [reversed, rotated, last_two]}
    args:
      dims: >-
        $(range(rank)[::-1] if order == 'reversed' else range(rank)[1:] + range(rank)[:1]
        if order == 'rotated' else range(rank)[:-2] + range(rank)[-2:][::-1])
  - {set: large, args: {dims: [1, 0]}}
  - shape_permute
scenarios:
  dims_name_the_source:
    doc: The inverse permutation would give [3, 4, 2].
    args: {self: {shape: [2, 3, 4]}, dims: [2, 0, 1]}
    expect: {shape: [4, 2, 3], strides: [1, 12, 4], view_of: self}
  every_order:
    matrix:
      shape: [[2, 3, 4], [3, 3, 3], [2, 1, 3]]
      dims: [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0], [-1, -3, -2], [1, -1, 0]]
      layout: [contiguous, padded]
    args: {self: {shape: $shape, layout: $layout}, dims: $dims}
  repeated_dim:
    matrix: {shape: [[2, 3, 4], [1, 1, 1]], dims: [[0, 1, 1], [0, 2, -1]]}
    args: &call {self: {shape: $shape}, dims: $dims}
    raises: a dim is named twice
  wrong_number_of_dims:
    matrix: {shape: [[2, 3, 4]], dims: [[], [1, 0], [0, 1, 2, 3]]}
    args: *call
    raises: every dim must be named once
  dim_out_of_range:
    matrix: {shape: [[2, 3, 4]], dims: [[3, 1, 2], [0, 1, -4]]}
    args: *call
    raises: dim is out of range
