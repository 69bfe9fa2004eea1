format: 1
op: split
signature:
  - split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]
  - split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]
doc: >-
  Splits a tensor along `dim` into views of `split_size`, of which only the last may be shorter; or,
  given a list, into views of those sizes.
laws:
  pieces_rejoin: len(out) == 0 or equal(concat(out, dim), self)
  pieces_have_the_size: >-
    [shape(piece)[dim] for piece in out] == split_size if overload == 'sizes'
    else all([shape(piece)[dim] == split_size for piece in out[:-1]])
use:
  - set: splitting
    args: {split_size: $(size // 3 + 1)}
  - set: splitting_by_sizes
    rename: {split_sizes: split_size}
    prefix: listed_
  - set: crossed_dim
    matrix: {share: [1, 2, 3, 7]}
    args: {split_size: "$(max(1, shape[dim] // share))"}
scenarios:
  size_is_not_a_count:
    matrix: {dtype: numeric}
    args: {self: {data: [0, 1, 2, 3, 4, 5], dtype: $dtype}, split_size: 2}
    expect: {data: [[0, 1], [2, 3], [4, 5]], view_of: self}
  short_last_piece:
    args: {self: {data: [[0, 1, 2], [3, 4, 5]]}, split_size: 2, dim: 1}
    expect: {data: [[[0, 1], [3, 4]], [[2], [5]]], strides: [[3, 1], [3, 1]], offset: [0, 2], view_of: self}
  every_size:
    doc: The rest is a piece of its own, however short, and there is no empty piece after it.
    matrix:
      size: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 16, 17, 31, 32, 33, 65]
      step: [1, 2, 3, 4, 5, 6, 7, 8, 16, 32]
    where: step <= size
    args: {self: {shape: [$size], values: arange}, split_size: $step}
    expect:
      data: $([range(start, min(start + step, size)) for start in range(0, size, step)])
      view_of: self
  sizes_along_any_dim:
    doc: Pieces of size 1 keep their dim.
    matrix: {step: [1, 2, 4, 5], dim: [0, 1, -1], layout: [contiguous, permuted, padded]}
    args: {self: {shape: [6, 5, 4], layout: $layout}, split_size: $step, dim: $dim}
    expect: {view_of: self}
  size_past_the_end:
    doc: One view of it all.
    matrix: {step: [6, 100, 2147483647, 2147483648, 4294967298, 4611686018427387904], dim: [0, -1]}
    args: {self: {shape: [5, 3]}, split_size: $step, dim: $dim}
    expect: {shape: [[5, 3]], view_of: self}
  empty_dim:
    doc: One empty piece, not none. Here alone the size may be 0.
    matrix: {shape: [[0], [0, 3], [3, 0], [2, 0, 3]], step: [0, 1, 2], dim: [0, 1, -1]}
    where: dim < len(shape) and shape[dim] == 0
    args: {self: {shape: $shape}, split_size: $step, dim: $dim}
    expect: {shape: [$shape]}
  many_pieces:
    matrix: {count: [9, 33, 65, 260, 1030], dim: [0, -1]}
    where: count < 100 or dim == 0
    args: {self: {shape: "$([2] * -dim + [2 * count - 1])"}, split_size: 2, dim: $dim}
    expect: {count: $count, view_of: self}
  one_left_over_of_a_huge_dim:
    doc: A count that is worked out in floats loses the last piece.
    matrix: {bits: [24, 53]}
    args: {self: {shape: [0, $(2 * 2 ** bits + 1)], dtype: uint8}, split_size: $(2 ** bits), dim: 1}
    expect: {shape: [[0, $(2 ** bits)], [0, $(2 ** bits)], [0, 1]]}
  size_zero:
    matrix: {shape: [[1], [6], [3, 0], [0, 3]], dim: [0, -1]}
    where: shape[dim] > 0
    args: {self: {shape: $shape}, split_size: 0, dim: $dim}
    raises: the size may be 0 only where the dim is empty
  negative_size:
    matrix: {step: [-1, -2, -4294967294], shape: [[6], [0]]}
    args: {self: {shape: $shape}, split_size: $step}
    raises: a size cannot be negative
  size_beyond_a_short_dim:
    doc: There is one piece, which is not padded.
    matrix: {size: [1, 2, 3], split_size: [2, 3, 4, 5]}
    where: split_size > size
    args: {self: {shape: [2, $size]}, split_size: $split_size, dim: 1}
    expect: {count: 1, view_of: self}
