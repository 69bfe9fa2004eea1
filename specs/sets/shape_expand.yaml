format: 1
set: shape_expand
doc: Sizes that add dims to `self`, repeat some, keep some by -1 or leave nothing.
scenarios:
  new_and_repeated_dims:
    pairwise: true
    matrix:
      shape: [[], [1], [5], [1, 5], [3, 1], [1, 1], [1, 3, 1]]
      in_front: [[], [1], [2], [2, 3], [1, 2, 1]]
      repeats: [0, 1, 4]
      minus_one: [false, true]
      dtype: [int64, float16, float32]
    args:
      self: {shape: $shape, dtype: $dtype}
      size: $(in_front + [repeats if n == 1 else -1 if minus_one else n for n in shape])
