format: 1
set: indexing_source
doc: The `src` tensor of a scatter, which is read at the positions of the elements of `index`.
scenarios:
  src_larger_than_index:
    doc: Its leading corner is used, and not its first elements in storage.
    matrix: {sizes: [[2, 2], [2, 5], [4, 2], [3, 4]], src_layout: all, dim: [0, 1]}
    args:
      self: {shape: '$([2, 3] if dim else [3, 2])'}
      dim: $dim
      index: {data: [[2, 0], [1, 2]], dtype: int64}
      src: {shape: $sizes, layout: $src_layout}
  index_smaller_than_both:
    doc: A loop that takes its bounds from self or from src runs past the index.
    matrix: {sizes: [[2, 2, 2], [1, 2, 3], [2, 1, 1]], larger: [[3, 4, 5], [4, 3, 4]], dim: [0, 1, 2]}
    args:
      self: {shape: [3, 4, 5]}
      dim: $dim
      index: {data: '$(3 - cumsum(broadcast(1, sizes), dim))', dtype: int64}
      src: {shape: $larger}
  src_does_not_cover_index:
    matrix: {sizes: [[2, 1], [1, 2], [4], [], [2, 2, 1]]}
    args:
      self: {shape: [2, 3]}
      dim: 1
      index: &index {data: [[2, 0], [1, 2]], dtype: int64}
      src: {shape: $sizes}
    raises: src must have the rank of index, and be at least as large in every dim
  src_of_another_dtype:
    matrix: {src_dtype: [int32, float16, float64]}
    args: {self: {shape: [2, 3]}, dim: 1, index: *index, src: {shape: [2, 2], dtype: $src_dtype}}
    raises: src must have the dtype of self
