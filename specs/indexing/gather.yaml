format: 1
op: gather
signature:
  - gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor
  - gather.out(Tensor self, int dim, Tensor index, *, bool sparse_grad=False, Tensor(a!) out) -> Tensor(a!)
doc: >-
  For each element of `index`, the element of `self` at the same position, but at that index along
  `dim`. Nothing broadcasts, and indices cannot be negative.
laws:
  gathered: shape(out) == shape(index) and (numel(index) == 0 or equal(out, gather(self, dim, index)))
gradients: {where: not sparse_grad, reason: Sparse tensors are not compared.}
use:
  - set: shape
    matrix: {dim: [0, -1]}
    where: len(shape)
    args:
      dim: $dim
      index: {shape: $shape, dtype: int64, range: '$([max(shape[dim] - 300, 0), max(shape[dim] - 1, 0)])'}
  - set: shape_dim
    args: {index: {shape: $shape, dtype: int64, range: [0, $(size - 1)]}}
  - {set: indexing_bounds, let: {rank: 2}}
  - set: shape_out
    args: {self: {shape: [3, 5], dtype: $dtype}, dim: 1, index: {shape: [3, 4], dtype: int64, range: [0, 4]}}
  - crossed_index
  - set: large
    let: {sizes: [16777259, 2]}
    args:
      dim: 0
      index: {shape: "$([5, shape[1]])", dtype: int64, range: ["$(shape[0] - 3)", "$(shape[0] - 1)"]}
  - set: huge
    args:
      dim: 0
      index: {shape: "$([5, shape[1]])", dtype: int64, range: ["$(shape[0] - 3)", "$(shape[0] - 1)"]}
scenarios:
  rows:
    args: {self: {data: [[1, 2], [3, 4]]}, dim: 1, index: {data: [[0, 0], [1, 0]], dtype: int64}}
    expect: {data: [[1, 1], [4, 3]], view_of: nothing}
  every_special_value:
    matrix: {dtype: all}
    args:
      self: {values: special, dtype: $dtype}
      dim: 0
      index: {data: '$(range(len(self))[::-1])', dtype: int64}
  index_shapes:
    doc: Longer or shorter along dim. Shorter elsewhere, where size 1 does not broadcast.
    matrix:
      sizes: [[3, 1, 5], [3, 9, 5], [2, 4, 3], [1, 2, 5], [3, 2, 1], [1, 1, 1], [3, 0, 5], [0, 2, 5]]
      layout: [contiguous, transposed]
    args:
      self: {shape: [3, 4, 5], layout: $layout}
      dim: 1
      index: {shape: $sizes, dtype: int64, range: [0, 3]}
  index_shorter_in_one_dim:
    doc: Such a dim cannot be merged with the one before it.
    pairwise: true
    matrix: {rank: [4, 5, 6], short: [0, 1, 2, 3, 4, 5], dim: [0, 2, -1]}
    where: short < rank and short != dim % rank
    args:
      self: {shape: "$([3] * rank)"}
      dim: $dim
      index: {shape: "$([2 if d == short else 3 for d in range(rank)])", dtype: int64, range: [0, 2]}
  index_layouts:
    requires: torch>=2.8
    matrix: {index_dtype: [int32, int64], index_layout: all, dim: [0, 1, 3]}
    args:
      self: {shape: [3, 3, 4, 5]}
      dim: $dim
      index: {shape: [3, 3, 4, 5], dtype: $index_dtype, layout: $index_layout, range: [0, 2]}
  whole_rows:
    doc: An index expanded along the rows has a kernel of its own.
    matrix: {dtype: [bfloat16, float32], width: [3, 35]}
    args:
      self: {shape: [4, $width], dtype: $dtype}
      dim: 0
      index: {data: [3, 0, 3, 1, 2], shape: [5, $width], strides: [1, 0], dtype: int64}
  scalars:
    doc: 0-d counts as shape [1].
    matrix: {shape: [[], [1]], sizes: [[], [1], [3]], dim: [0, -1]}
    args: {self: {shape: $shape}, dim: $dim, index: {data: 0, shape: $sizes, dtype: int64}}
  sparse_grad_changes_nothing:
    args: {self: {data: [1, 2]}, dim: 0, index: {data: [1], dtype: int64}, sparse_grad: true}
    expect: [2]
  index_does_not_fit:
    matrix: {shape: [[2, 3], [1, 3]], sizes: [[3, 2], [2], [1, 1, 1]]}
    args: {self: {shape: $shape}, dim: 1, index: {data: 0, shape: $sizes, dtype: int64}}
    raises: index must have the rank of self, and be no larger in any other dim
  tokens_of_each_sequence:
    doc: The index is the same along one dim only, so it is no index_select.
    pairwise: true
    matrix: {dtype: [int64, half, float32], count: [1, 5, 9], width: [1, 8, 35], along: [rows, batch]}
    args:
      self: {shape: [2, 5, $width], dtype: $dtype}
      dim: 1
      index: {shape: [2, $count, $width], strides: "$([count, 1, 0] if along == 'rows' else [0, width, 1])", dtype: int64, range: [0, 4]}
  labels_of_a_vocabulary:
    doc: One index for each long row, from both of its ends.
    sample: 6
    matrix: {dtype: [half, float32], size: [2307, 32003]}
    args:
      self: {shape: [1, 4, $size], dtype: $dtype}
      dim: -1
      index: {data: [0, $(size - 1), 2049, 257], shape: [1, 4, 1], dtype: int64}
  index_shorter_at_low_ranks:
    doc: Ports have a loop for each rank and dim, and each may take a bound or a stride from `self`.
    matrix: {rank: [2, 3, 4], dim: [0, 1, 2, 3], short: [0, 1, 2, 3], length: [1, 2]}
    where: max(dim, short) < rank and short != dim
    args:
      self: {shape: "$([3] * rank)"}
      dim: $dim
      index: {shape: "$([length if d == short else 3 for d in range(rank)])", dtype: int64, range: [0, 2]}
  one_index_for_each_slice:
    doc: A port may squeeze the dim, or take the index for a number.
    matrix: {rank: [2, 3, 4], dim: [0, 1, 2, 3]}
    where: dim < rank
    args:
      self: {shape: "$([3, 4, 5, 3][:rank])"}
      dim: $dim
      index: {shape: "$([1 if d == dim else shape(self)[d] for d in range(rank)])", dtype: int64, range: [0, 2]}
  many_indices_or_wide_rows:
    doc: Kernels share either the indices or the row among blocks, and the indices may be wider than the elements.
    requires: torch>=2.8
    matrix: {dtype: [half, float32], index_dtype: [int32, int64], along: {first: [[2307, 3], 0], last: [[2, 2307], 1], middle: [[2, 300, 4], 1], wide: [[3, 4096], 0]}}
    args:
      self: {shape: "$(along[0])", dtype: $dtype}
      dim: $(along[1])
      index: {shape: "$(along[0])", dtype: $index_dtype, range: "$([0, along[0][dim] - 1])"}
  outer_dims_from_the_back:
    doc: Ports that pad the rank to four or five must shift a negative dim too.
    matrix: {shape: [[3, 4, 5, 2], [2, 3, 4, 2, 3]], dim: [-3, -4]}
    args: {self: {shape: $shape}, dim: $dim, index: {shape: $shape, dtype: int64, range: [0, 2]}}
  one_far_index_throughout:
    doc: It passes 16 bits, though the elements have no more, and each row still has its own element there.
    matrix: {dtype: [half, float32]}
    args: {self: {shape: [2, 66001], dtype: $dtype}, dim: 1, index: {data: 65537, shape: [2, 67], dtype: int64}}
