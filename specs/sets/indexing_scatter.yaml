format: 1
set: indexing_scatter
doc: Sends elements into `self` along `dim`, to the places that `index` names. None is named twice.
let:
  dtypes: all
  usual: [uint8, float32, complex128]
  source: {shape: $(shape(index)), dtype: $dtype, values: $values}
  # Half of each slice along dim, each in another order: minus the sum of the coordinates.
  places: >-
    $(take(-sum([cumsum(broadcast(1, shape), d) for d in range(len(shape))]) % max(shape[dim % len(shape)], 1),
    dim % len(shape), range((shape[dim % len(shape)] + 1) // 2)))
use:
  - set: shape
    let: {dtypes: $dtypes, usual: $usual}
    matrix: {dim: [0, -1]}
    where: len(shape) and (dim or len(shape) > 1)
    args: {dim: $dim, index: {data: $places, dtype: int64}, src: $source}
  - set: shape_dim
    let: {lowest_rank: 1}
    args: {index: {data: $places, dtype: int64}, src: $source}
  - set: shape_in_place
    matrix: {dim: [1]}
    args: {dim: $dim, index: {data: $places, dtype: int64}, src: $source}
  - {set: indexing_bounds, let: {rank: 2}, args: {src: $source}}
  - set: shape_out
    matrix: {values: [mixed]}
    args:
      self: {shape: [3, 4], dtype: $dtype}
      dim: 1
      index: {data: [[3, 0], [1, 2], [0, 1]], dtype: int64}
      src: $source
scenarios:
  index_shapes:
    doc: Shorter than self in any dim, where size 1 does not broadcast.
    matrix:
      sizes: [[3, 1, 5], [3, 4, 5], [2, 3, 3], [1, 2, 5], [3, 2, 1], [1, 1, 1], [3, 0, 5], [0, 2, 5]]
      layout: [contiguous, transposed]
    let: {dtype: float32, values: mixed}
    args:
      self: {shape: [3, 4, 5], layout: $layout}
      dim: 1
      index: {data: '$(4 - cumsum(broadcast(1, sizes), 1))', dtype: int64}
      src: $source
    expect: {view_of: nothing}
  index_shorter_in_one_dim:
    doc: Such a dim cannot be merged with the one before it.
    pairwise: true
    matrix: {rank: [4, 5, 6], short: [0, 1, 2, 3, 4, 5], dim: [0, 2, -1]}
    where: short < rank and short != dim % rank
    let:
      dtype: float32
      values: mixed
      sizes: $([2 if d == short else 3 for d in range(rank)])
    args:
      self: {shape: "$([3] * rank)"}
      dim: $dim
      index: {data: '$(3 - cumsum(broadcast(1, sizes), dim % rank))', dtype: int64}
      src: $source
  index_layouts:
    requires: torch>=2.8
    matrix: {index_dtype: [int32, int64], index_layout: all, dim: [1, 3]}
    let:
      dtype: float32
      values: mixed
      ones: $(broadcast(1, [2, 3, 2, 4]))
    args:
      self: {shape: [2, 5, 2, 5]}
      dim: $dim
      index:
        data: $((cumsum(ones, 1) + cumsum(ones, 2) - cumsum(ones, 3)) % 5)
        dtype: $index_dtype
        layout: $index_layout
      src: $source
  scalars:
    doc: 0-d counts as shape [1].
    matrix: {shape: [[], [1]], sizes: [[], [1]], dim: [0, -1]}
    let: {dtype: float32, values: mixed}
    args:
      self: {shape: $shape}
      dim: $dim
      index: {data: 0, shape: $sizes, dtype: int64}
      src: $source
  index_does_not_fit:
    matrix: {shape: [[2, 3], [1, 3]], sizes: [[3, 1], [2], [1, 1, 1]]}
    let: {dtype: float32, values: mixed}
    args:
      self: {shape: $shape}
      dim: 1
      index: {data: 0, shape: $sizes, dtype: int64}
      src: $source
    raises: index must have the rank of self, and be no larger in any other dim
  every_place_is_named:
    doc: Sampling undoes a sort so. A port that gathers by the same index applies the inverse permutation.
    sample: 8
    matrix: {dtype: $dtypes, shape: [[7], [1, 2307], [2, 3, 35]]}
    where: dtype in ['bool', 'float16', 'bfloat16', 'float32']
    let: {values: mixed}
    args:
      self: {shape: $shape, dtype: $dtype}
      dim: -1
      index: {shape: $shape, dtype: int64, structure: permutation}
      src: $source
  index_shorter_at_low_ranks:
    doc: Ports have a loop for each rank and dim, and each may take a bound or a stride from `self`.
    matrix: {rank: [2, 3, 4], dim: [0, 1, 2, 3], short: [0, 1, 2, 3]}
    where: max(dim, short) < rank and short != dim
    let: {dtype: float32, values: mixed, sizes: "$([2 if d == short else 3 for d in range(rank)])"}
    args:
      self: {shape: "$([3] * rank)"}
      dim: $dim
      index: {data: '$(3 - cumsum(broadcast(1, sizes), dim))', dtype: int64}
      src: $source
  many_places_or_wide_rows:
    doc: Kernels share either the indices or the row among blocks, and write half types in pairs.
    matrix: {dtype: $dtypes, along: {first: [[4201, 3], 0], last: [[2, 4201], 1], middle: [[2, 601, 5], 1], wide: [[3, 4096], 0]}}
    where: dtype in ['float16', 'bfloat16', 'float32']
    let: {values: mixed, shape: "$(along[0])", dim: "$(along[1])"}
    args:
      self: {shape: $shape, dtype: $dtype}
      dim: $dim
      index: {data: $places, dtype: int64}
      src: $source
  outer_dims_from_the_back:
    doc: Ports that pad the rank to four or five must shift a negative dim too.
    matrix: {shape: [[3, 4, 5, 2], [2, 3, 4, 2, 3]], dim: [-3, -4]}
    let: {dtype: float32, values: mixed}
    args: {self: {shape: $shape}, dim: $dim, index: {data: $places, dtype: int64}, src: $source}
  tokens_of_a_large_vocabulary:
    doc: The indices pass 16 bits, though the elements have no more.
    matrix: {dtype: $dtypes}
    where: dtype in ['float16', 'bfloat16']
    let: {values: mixed}
    args:
      self: {shape: [1, 66001], dtype: $dtype}
      dim: 1
      index: {data: [[66000, 0, 65537, 32769]], dtype: int64}
      src: $source
