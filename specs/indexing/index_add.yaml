format: 1
op: index_add
signature:
  - index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor
  - index_add_(Tensor(a!) self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor(a!)
doc: Adds `alpha` times each slice of `source` along `dim` to the slice of `self` that `index` names.
tolerance:
  ulps: 4
  scale: magnitudes
  reason: Where an index repeats, the order of the additions is free, and each may round.
use:
  - set: indexing_slices
    args: {source: {shape: $sizes, dtype: $dtype, layout: $source_layout, values: small}}
    tolerance: []
  - set: linear_operand
    let: {wide: [int32, int64, float32, float64]}
    args: {dim: 1, index: {data: [2, 0], dtype: int64}, source: {shape: [3, 2], dtype: $dtype, data: "$(ravel(self)[:6])"}}
scenarios:
  repeated_indices_add_up:
    args: {self: {data: [10, 20]}, dim: 0, index: {data: [1, 1, 0, 1], dtype: int32}, source: {data: [1, 2, 3, 4]}, alpha: 2}
    expect: [16, 34]
  many_repeats:
    matrix: {dtype: [int64, float32, complex64], dim: [0, 1], count: [7, 1031], alpha: [1, -3], index_dtype: [int32, int64]}
    args:
      self: {shape: [3, 3], dtype: $dtype, values: small}
      dim: $dim
      index: {shape: [$count], dtype: $index_dtype, range: [0, 2]}
      source: {shape: "$([3, count] if dim else [count, 3])", dtype: $dtype, values: small}
      alpha: $alpha
  source_does_not_fit:
    matrix: {source: {too_few: {shape: [1, 3]}, too_narrow: {shape: [2, 1]}, wider_dtype: {shape: [2, 3], dtype: float64}}}
    args: {self: {shape: [3, 3]}, dim: 0, index: {data: [0, 1], dtype: int64}, source: $source}
    raises: source has a slice of the shape and dtype of those of self for each index
  zero_dim_index:
    doc: It names one slice.
    args: {self: {shape: [3, 4]}, dim: 0, index: {data: 2, dtype: int64}, source: {shape: [1, 4]}}
  negative_zeros:
    args: {self: {data: [-0.0, -0.0]}, dim: 0, index: {data: [0], dtype: int64}, source: {data: [-0.0]}}
  fractional_alpha_in_place:
    in_place: true
    args: {self: {shape: [2, 4, 3]}, dim: -2, index: {data: [3, 0, 3], dtype: int64}, source: {shape: [2, 3, 3]}, alpha: -0.3}
  zero_dim_tensors:
    args: {self: {data: 2}, dim: 0, index: {data: [0], dtype: int64}, source: {data: 5}}
  alpha_on_each_path:
    sample: 6
    matrix: {dtype: [int32, half, float32], layout: [contiguous, transposed, stepped], dim: [0, 1, -1], alpha: [0, -2]}
    args:
      self: {shape: [5, 5, 5], dtype: $dtype, layout: $layout, values: small}
      dim: $dim
      index: {data: [4, 0, 4, 2, 1], dtype: int64}
      source: {shape: [5, 5, 5], dtype: $dtype, layout: $layout, values: small}
      alpha: $alpha
    unspecified: {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  tokens_return_from_their_experts:
    doc: Repeats must add up for each width of a slice, also with an `alpha` of 0 or above 1.
    in_place: true
    pairwise: true
    matrix: {dtype: [half, float32], inner: [[], [1], [8], [259]], alpha: [0, 1, 2]}
    args:
      self: {shape: "$([5] + inner)", dtype: $dtype, values: small}
      dim: $(-1 - len(inner))
      index: {data: [0, 0, 2, 4, 4], dtype: int64}
      source: {shape: "$([5] + inner)", dtype: $dtype, values: small}
      alpha: $alpha
    unspecified: {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  all_go_to_one_slice:
    doc: Every thread adds to the same place, which in a half type shares its word with a neighbour.
    matrix: {dtype: [int64, half, float32], dim: [0, 1], index_dtype: [int32, int64]}
    args:
      self: {shape: [3, 3], dtype: $dtype, values: small}
      dim: $dim
      index: {data: 1, shape: [67], dtype: $index_dtype}
      source: {shape: "$([3, 67] if dim else [67, 3])", dtype: $dtype, data: [1, 2, 0, 1, 3]}
      alpha: $(-1 if dim else 1)
    tolerance: []
