format: 1
op: scatter_add
signature:
  - scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor
  - scatter_add.out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) -> Tensor(a!)
  - scatter_add_(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)
doc: >-
  `self` with each element of `src` added at the same position, but along `dim` at the one that
  `index` holds. Nothing broadcasts, and indices cannot be negative.
laws:
  like_self: shape(out) == shape(self) and dtype(out) == dtype(self)
use:
  - indexing_scatter
  - indexing_source
  - set: crossed_index
    let: {values: small}
    matrix: {src_layout: crossed}
    args: {src: {shape: $(shape(index)), dtype: $dtype, layout: $src_layout, values: small}}
  - set: large
    let: {sizes: [16777259, 2], values: small}
    args:
      dim: 0
      index: {shape: [5, 2], dtype: int64, range: ["$(shape[0] - 3)", "$(shape[0] - 1)"]}
      src: {shape: [5, 2], values: small}
scenarios:
  duplicates_add_up:
    args: &duplicates
      self: {data: [1, 2, 3]}
      dim: 0
      index: {data: [1, 0, 1, 1], dtype: int64}
      src: {data: [10, 20, 40, 80]}
    expect: [21, 132, 3]
  in_place_duplicates_add_up:
    in_place: true
    args: *duplicates
    expect: {data: [21, 132, 3], view_of: self}
  many_duplicates:
    doc: Small whole numbers, so that every order gives the same sum. Bools add up by "or".
    matrix: {dtype: all, dim: [0, 1]}
    args:
      self: {shape: [3, 3], dtype: $dtype, values: small}
      dim: $dim
      index: {shape: '$([3, 35] if dim else [35, 3])', dtype: int64, range: [0, 2]}
      src: {shape: $(shape(index)), dtype: $dtype, values: small}
  histogram:
    doc: Threads that add to one place at once lose updates.
    matrix: {dtype: [int64, float32], count: [1031, 66001]}
    args:
      self: {data: 0, shape: [3], dtype: $dtype}
      dim: 0
      index: {shape: [$count], dtype: int64, range: [0, 2]}
      src: {data: 1, shape: [$count], dtype: $dtype}
  whole_rows:
    doc: An index expanded along the rows has a kernel of its own.
    matrix: {dtype: [bfloat16, float32], width: [3, 35]}
    args:
      self: {shape: [4, $width], dtype: $dtype, values: small}
      dim: 0
      index: {data: [3, 0, 3, 1, 3], shape: [5, $width], strides: [1, 0], dtype: int64}
      src: {shape: [5, $width], dtype: $dtype, values: small}
  rounding:
    matrix: {dtype: inexact}
    args:
      self: {shape: [4, 3], dtype: $dtype}
      dim: 1
      index: {shape: [4, 8], dtype: int64, range: [0, 2]}
      src: {shape: [4, 8], dtype: $dtype}
    tolerance:
      ulps: 4
      scale: magnitudes
      reason: The order of the additions is free, and torch rounds half types after each.
  infinities_cancel_to_nan:
    matrix: {dtype: floating}
    args:
      self: {data: [1, inf, 2, 3], dtype: $dtype}
      dim: 0
      index: {data: [0, 0, 1, 2], dtype: int64}
      src: {data: [inf, -inf, -inf, inf], dtype: $dtype}
    expect: [nan, nan, inf, 3]
  all_go_to_one_place:
    doc: Every thread adds to the same place, which in a half type shares its word with a neighbour.
    requires: torch>=2.8
    matrix: {dtype: [int64, half, float32], dim: [0, 1], index_dtype: [int32, int64]}
    args:
      self: {shape: [3, 3], dtype: $dtype, values: small}
      dim: $dim
      index: {data: 2, shape: "$([3, 67] if dim else [67, 3])", dtype: $index_dtype}
      src: {shape: $(shape(index)), dtype: $dtype, data: [1, 2, 0, 1, 3]}
