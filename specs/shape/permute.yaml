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
  every_order_of_five_behind_a_batch:
    doc: Runtimes without a batch dim have a table of the other four.
    matrix: {a: [1, 2, 3, 4], b: [1, 2, 3, 4], c: [1, 2, 3, 4]}
    where: a != b != c != a
    args: {self: {shape: [2, 3, 4, 5, 6]}, dims: [0, $a, $b, $c, $(10 - a - b - c)]}
  every_order_with_a_dim_of_one:
    doc: A port takes the permutation for a reshape, though the other dims change their order too.
    matrix: {a: [0, 1, 2, 3], b: [0, 1, 2, 3], c: [0, 1, 2, 3], shape: [[1, 4, 3, 5], [2, 1, 3, 5], [2, 4, 1, 5], [2, 4, 3, 1]]}
    where: a != b != c != a
    args: {self: {shape: $shape}, dims: [$a, $b, $c, $(6 - a - b - c)]}
  orders_of_models:
    doc: Heads, windows and patches need five dims or more, which ports first merge down to four.
    matrix:
      dims: [[2, 0, 3, 1, 4], [0, 1, 3, 2, 4, 5], [0, 1, 4, 2, 5, 3], [0, 1, 3, 5, 2, 4], [0, 2, 4, 1, 3, 5],
             [0, 3, 4, 1, 5, 2], [0, 3, 5, 1, 2, 4], [0, 5, 1, 3, 2, 4], [0, 3, 6, 4, 7, 2, 1, 5]]
      batch: [1, 2]
      dtype: [float16, float32]
    args: {self: {shape: "$([batch, 3, 2, 4, 2, 3, 2, 2][:len(dims)])", dtype: $dtype}, dims: $dims}
