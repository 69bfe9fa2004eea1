format: 1
op: chunk
signature: chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]
doc: Splits a tensor into at most `chunks` views along `dim`. Only the last may be shorter.
laws:
  pieces_rejoin: equal(concat(out, dim), self)
  never_more_than_asked: len(out) <= chunks
  all_but_the_last_are_full: all([shape(piece)[dim] == -(-shape(self)[dim] // chunks) for piece in out[:-1]])
use:
  - set: splitting
    args: {chunks: 3}
  - {set: crossed_dim, matrix: {chunks: [1, 2, 3, 7]}, args: {chunks: $chunks}}
  - {set: large, args: {chunks: 3}}
scenarios:
  fewer_pieces_than_asked:
    matrix: {dtype: numeric}
    args: {self: {data: [0, 1, 2, 3, 4, 5], dtype: $dtype}, chunks: 4}
    expect: {data: [[0, 1], [2, 3], [4, 5]], view_of: self}
  uneven:
    matrix: {dtype: all, layout: all, shape: [[5], [7, 2]], chunks: [2, 3], dim: [0, -1]}
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout}, chunks: $chunks, dim: $dim}
  no_chunks:
    args: {self: {shape: [6]}, chunks: 0}
    raises: chunks must be positive
  short_last_piece:
    doc: The last piece takes all of the shortfall. It is not spread over several.
    args: {self: {data: [0, 1, 2, 3, 4, 5, 6]}, chunks: 3}
    expect: {data: [[0, 1, 2], [3, 4, 5], [6]], offset: [0, 3, 6], view_of: self}
  columns:
    args: {self: {data: [[0, 1, 2, 3], [4, 5, 6, 7]]}, chunks: 2, dim: 1}
    expect: {data: [[[0, 1], [4, 5]], [[2, 3], [6, 7]]], strides: [[4, 1], [4, 1]], offset: [0, 2], view_of: self}
  every_count:
    doc: A piece has ceil(size / chunks) elements, and that decides how many pieces there are.
    matrix:
      size: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 16, 17, 25, 31, 32, 33, 64, 100]
      chunks: [1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 16]
    where: chunks <= size
    let: {step: $(-(-size // chunks))}
    args: {self: {shape: [$size], values: arange}, chunks: $chunks}
    expect:
      data: $([range(start, min(start + step, size)) for start in range(0, size, step)])
      view_of: self
  exact_multiples:
    doc: A quotient that is worked out in floats may land just above a whole number.
    matrix: {chunks: [3, 7, 10, 11, 13, 49], step: [1, 3, 7, 15]}
    args: {self: {shape: [$(chunks * step)]}, chunks: $chunks}
    expect: {shape: "$([[step]] * chunks)", view_of: self}
  fewer_pieces_of_a_long_dim:
    args: {self: {shape: [1038]}, chunks: 64}
    expect: {shape: "$([[17]] * 61 + [[1]])", view_of: self}
  counts_along_any_dim:
    doc: One chunk is a list of one view, and pieces of size 1 keep their dim.
    matrix: {chunks: [1, 2, 4, 5, 6], dim: [0, 1, -1], layout: [contiguous, permuted, padded]}
    args: {self: {shape: [6, 5, 4], layout: $layout}, chunks: $chunks, dim: $dim}
    expect: {view_of: self}
  more_chunks_than_elements:
    doc: One piece for each index, and no empty ones to make up the number.
    matrix: {shape: [[1], [3], [3, 2], [2, 0, 3]], chunks: [4, 5, 100], dim: [0, -1]}
    args: {self: {shape: $shape}, chunks: $chunks, dim: $dim}
    expect: {count: "$(shape[dim])", view_of: self}
  chunks_past_32_bits:
    args: {self: {data: [0, 1, 2]}, chunks: $(2 ** 48 + 2)}
    expect: {data: [[0], [1], [2]], view_of: self}
  empty_dim:
    doc: Here alone there are always `chunks` pieces, all empty.
    matrix: {dtype: [int64, float32], shape: [[0], [0, 3], [3, 0], [0, 2, 0], [2, 0, 3]], chunks: [1, 2, 5, 20], dim: [0, 1, -1]}
    where: dim < len(shape) and shape[dim] == 0
    args: {self: {shape: $shape, dtype: $dtype}, chunks: $chunks, dim: $dim}
    expect: {shape: "$([shape] * chunks)", dtype: $dtype}
  many_pieces:
    matrix: {chunks: [9, 33, 65, 260, 1030], dim: [0, -1]}
    where: chunks < 100 or dim == 0
    args: {self: {shape: "$([2] * -dim + [2 * chunks - 1])"}, chunks: $chunks, dim: $dim}
    expect: {count: $chunks, view_of: self}
  chunks_not_positive:
    doc: Refused before any short cut for an empty tensor.
    matrix: {chunks: [0, -1, -2, -4294967294], shape: [[1], [2, 4], [0], [2, 0]], dim: [0, -1]}
    args: {self: {shape: $shape}, chunks: $chunks, dim: $dim}
    raises: chunks must be positive
  one_chunk_of_no_dim:
    doc: A short cut for one chunk still checks the dim.
    matrix: {shape: [[], [4]], dim: [0, 1, -2]}
    where: not -len(shape) <= dim < len(shape)
    args: {self: {shape: $shape}, chunks: 1, dim: $dim}
    raises: dim must be in [-rank, rank)
