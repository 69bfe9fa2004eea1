format: 1
op: index_select
signature:
  - index_select(Tensor self, int dim, Tensor index) -> Tensor
  - index_select.out(Tensor self, int dim, Tensor index, *, Tensor(a!) out) -> Tensor(a!)
doc: >-
  A copy of the positions along `dim` that a vector of indices names. The rank stays, also for a
  0-d index. Indices cannot be negative.
laws:
  selected: equal(out, take(self, dim, ravel(index)) if rank(self) else self)
use:
  - set: shape
    matrix: {dim: [0, -1]}
    where: len(shape)
    args:
      dim: $dim
      index: {data: '$(range(shape[dim])[::-1][:300] + range(shape[dim])[:1])', dtype: int64}
  - set: shape_dim
    args: {index: {data: '$([size - 1, 0][:size])', dtype: int64}}
  - indexing_bounds
  - set: shape_out
    args: {self: {shape: [3, 5], dtype: $dtype}, dim: 1, index: {data: [4, 0, 4, 2], dtype: int64}}
  - &along
    set: crossed_dim
    matrix: {index_dtype: [int32, int64], index_layout: [contiguous, stepped, offset, expanded]}
    args:
      index:
        shape: ["$(min(shape[dim], 35))"]
        dtype: $index_dtype
        layout: $index_layout
        range: $([max(shape[dim] - 300, 0), shape[dim] - 1])
  - set: large
    let: {sizes: [16777259, 2]}
    args:
      dim: 0
      index: {shape: [5], dtype: int64, range: ["$(shape[0] - 3)", "$(shape[0] - 1)"]}
  - set: huge
    args:
      dim: 0
      index: {shape: [5], dtype: int64, range: ["$(shape[0] - 3)", "$(shape[0] - 1)"]}
  - {<<: *along, set: crossed_vast_dim}
scenarios:
  columns:
    args: {self: {data: [[1, 2, 3], [4, 5, 6]]}, dim: 1, index: {data: [2, 0, 2], dtype: int64}}
    expect: [[3, 1, 3], [6, 4, 6]]
  indices:
    matrix:
      index_dtype: [int32, int64]
      index_layout: [contiguous, stepped, offset, expanded]
      sizes: [[], [0], [1], [9]]
      dim: [0, 1, 2]
    args:
      self: {shape: [3, 4, 3]}
      dim: $dim
      index: {shape: $sizes, dtype: $index_dtype, layout: $index_layout, range: [0, 2]}
  a_run_of_indices_is_still_copied:
    matrix: {data: [[0, 1, 2, 3], [1, 2], [0, 2, 1, 3]], dim: [0, 1]}
    args: {self: {shape: [4, 4]}, dim: $dim, index: {data: $data, dtype: int64}}
    expect: {view_of: nothing}
  many_indices:
    matrix: {count: [17, 1031, 66001], shape: [[7], [7, 2]]}
    where: count < 5000 or len(shape) == 1
    args: {self: {shape: $shape}, dim: 0, index: {shape: [$count], dtype: int32, range: [0, 6]}}
  scalar:
    matrix: {sizes: [[], [1]], dim: [0, -1]}
    args: {self: {data: 5}, dim: $dim, index: {data: 0, shape: $sizes, dtype: int64}}
    expect: 5
  index_is_a_matrix:
    matrix: {sizes: [[2, 2], [1, 1]]}
    args: {self: {shape: [3]}, dim: 0, index: {data: 0, shape: $sizes, dtype: int64}}
    raises: index must be 0-d or a vector
  as_many_indices_as_slices:
    doc: Beam search reorders a cache so. The result has the shape of `self`, and sorted indices need not be a run.
    sample: 12
    matrix: {dtype: [int64, half, float32], data: [[0, 0, 0, 0], [0, 0, 3, 3], [0, 1, 1, 3], [3, 2, 1, 0]], dim: [0, 1, -1]}
    args: {self: {shape: [4, 4, 2, 4], dtype: $dtype}, dim: $dim, index: {data: $data, dtype: int64}}
  many_indices_or_wide_slices:
    doc: Kernels change their plan above 16 indices, and share either the indices or the slice among blocks.
    matrix:
      dtype: [half, float32]
      along:
        first: [[2307, 3], 0, 2400]
        last: [[2, 2307], 1, 2400]
        middle: [[2, 300, 4], 1, 259]
        hidden: [[4, 4096], 0, 3]
        tokens: [[5, 1024], 0, 17]
    args:
      self: {shape: "$(along[0])", dtype: $dtype}
      dim: $(along[1])
      index: {shape: ["$(along[2])"], dtype: int64, range: "$([0, along[0][dim] - 1])"}
  one_slice_once_or_often:
    doc: A port may squeeze the dim of a single index, or take equal indices for one.
    matrix: {rank: [2, 4], dim: [0, 1, -1], count: [1, 67]}
    args: {self: {shape: "$([3, 4, 2, 5][:rank])"}, dim: $dim, index: {data: 2, shape: [$count], dtype: int64}}
  each_dim_of_images_and_videos:
    doc: Ports that pad the rank to four or five must shift a negative dim too.
    matrix: {shape: [[3, 4, 5, 3], [2, 3, 4, 3, 3]], dim: [3, -3, -4]}
    args: {self: {shape: $shape}, dim: $dim, index: {data: [2, 0], dtype: int64}}
  tokens_of_a_large_vocabulary:
    doc: The indices pass 16 bits, though the elements have no more.
    matrix: {dtype: half}
    args: {self: {shape: [66001, 2], dtype: $dtype}, dim: 0, index: {data: [66000, 0, 65537, 32769], dtype: int64}}
