format: 1
op: chunk
signature: chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]
doc: Splits a tensor into at most `chunks` views along `dim`. Only the last may be shorter.
laws:
  pieces_rejoin: equal(concat(out, dim), self)
  never_more_than_asked: len(out) <= chunks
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
