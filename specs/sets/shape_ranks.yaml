format: 1
set: shape_ranks
doc: Each pair of ranks for `self` and its new `size`, with and without a size of -1.
scenarios:
  from_each_rank_to_each:
    pairwise: true
    matrix:
      sizes: [[24], [1, 24], [6, 4], [2, 12, 1], [2, 3, 4], [1, 2, 3, 4], [2, 3, 1, 2, 2]]
      to: [[24], [24, 1], [3, 8], [4, 3, 2], [1, 6, 4], [2, 2, 3, 2], [1, 3, 2, 4, 1]]
      open: [none, first, last]
      dtype: [int64, float16, float32]
    args:
      self: {shape: $sizes, dtype: $dtype}
      size: $([-1] + to[1:] if open == 'first' else to[:-1] + [-1] if open == 'last' else to)
