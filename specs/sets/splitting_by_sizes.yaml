format: 1
set: splitting_by_sizes
doc: Cutting a tensor into pieces whose sizes are listed.
use:
  - set: splitting
    args: {split_sizes: "$([size // 3, size - size // 3 - size // 4, size // 4])"}
  - set: crossed_dim
    matrix: {share: [2, 3]}
    args: {split_sizes: "$([shape[dim] // share, 0, shape[dim] - shape[dim] // share])"}
scenarios:
  sizes_are_not_cut_points:
    matrix: {dtype: numeric}
    args: {self: {data: [0, 1, 2, 3, 4, 5], dtype: $dtype}, split_sizes: [1, 2, 3]}
    expect: {data: [[0], [1, 2], [3, 4, 5]], view_of: self}
  columns:
    args: {self: {data: [[0, 1, 2], [3, 4, 5]]}, split_sizes: [2, 1], dim: 1}
    expect: {data: [[[0, 1], [3, 4]], [[2], [5]]], strides: [[3, 1], [3, 1]], offset: [0, 2], view_of: self}
  patterns:
    doc: A size of 0 gives an empty piece, wherever it stands. One size gives a list of one view.
    matrix:
      sizes: &patterns
        - [6]
        - [3, 3]
        - [1, 5]
        - [5, 1]
        - [2, 2, 2]
        - [3, 1, 2]
        - [2, 2, 1, 1]
        - [2, 1, 1, 2]
        - [1, 1, 1, 1, 1, 1]
        - [0, 6]
        - [6, 0]
        - [2, 0, 4]
        - [0, 0, 1, 0, 0, 5, 0, 0]
      layout: [contiguous, transposed, padded]
      dim: [0, 1, -1]
    args: {self: {shape: [6, 6], layout: $layout}, split_sizes: $sizes, dim: $dim}
    expect: {count: $(len(sizes)), view_of: self}
  very_unequal:
    matrix: {sizes: [[1, 100], [100, 1], [64, 1, 36]]}
    args: {self: {shape: [101]}, split_sizes: $sizes}
    expect: {count: $(len(sizes)), view_of: self}
  empty_dim:
    doc: As many empty pieces as there are sizes, which may be none.
    matrix: {sizes: [[], [0], [0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0]], shape: [[0], [2, 0], [2, 0, 3]], dtype: [int64, float32]}
    args: {self: {shape: $shape, dtype: $dtype}, split_sizes: $sizes, dim: $(len(shape) // 2)}
    expect: {shape: "$([shape] * len(sizes))", dtype: $dtype}
  empty_pieces_keep_their_dtype:
    matrix: {dtype: all}
    args: {self: {shape: [3, 2], dtype: $dtype}, split_sizes: [0, 3, 0]}
    expect: {shape: [[0, 2], [3, 2], [0, 2]], dtype: $dtype}
  many_pieces:
    matrix: {count: [9, 17, 33, 65, 260, 1030], dim: [0, -1]}
    where: count < 100 or dim == 0
    let: {sizes: "$([1 + index % 3 for index in range(count)])"}
    args: {self: {shape: "$([2] * -dim + [sum(sizes)])"}, split_sizes: $sizes, dim: $dim}
    expect: {count: $count, view_of: self}
  wrong_total:
    doc: The rest is not dropped or made a piece, and the last piece is not cut short.
    matrix:
      sizes: [[], [0], [3], [5], [7], [2, 3], [3, 4], [6, 1], [2, 2], [1, 2, 2], [2, 2, 2, 2], [4294967298, 4]]
      shape: [[6], [4, 6], [0, 6]]
    args: {self: {shape: $shape}, split_sizes: $sizes, dim: -1}
    raises: the sizes must add up to the size of the dim
  wrong_total_of_empty_dim:
    matrix: {sizes: [[1], [0, 2]]}
    args: {self: {shape: [0, 2]}, split_sizes: $sizes}
    raises: the sizes must add up to the size of the dim
  negative_size:
    doc: Even where the total is right. -1 does not stand for the rest.
    matrix: {sizes: [[-1], [2, -1], [-1, 2], [-1, 7], [7, -1], [4, -2, 4]]}
    args: {self: {shape: [6]}, split_sizes: $sizes}
    raises: a size cannot be negative
  negative_size_of_empty_dim:
    args: {self: {shape: [0, 2]}, split_sizes: [1, -1]}
    raises: a size cannot be negative
  one_piece_of_no_dim:
    doc: A short cut for one piece still checks the dim.
    matrix: {dim: [2, -3]}
    args: {self: {shape: [4, 4]}, split_sizes: [4], dim: $dim}
    raises: dim must be in [-rank, rank)
  fused_projections:
    doc: A port that copies moves whole vectors, which a piece may not start on.
    sample: 12
    matrix: {dtype: half, sizes: [[96], [64, 32], [64, 16, 16], [33, 31, 1, 31]], dim: [1, -1]}
    args: {self: {shape: "$([2, 96, 3] if dim == 1 else [1, 3, 96])", dtype: $dtype}, split_sizes: $sizes, dim: $dim}
    expect: {count: $(len(sizes)), view_of: self}
