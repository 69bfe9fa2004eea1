format: 1
op: index_copy
signature:
  - index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor
  - index_copy_(Tensor(a!) self, int dim, Tensor index, Tensor source) -> Tensor(a!)
doc: Copies each slice of `source` along `dim` to the slice of `self` that `index` names. It fills a KV cache.
search: {where: len(unique(index)) == numel(index), reason: Which of two writes to one place stays is open.}
use:
  - {set: indexing_slices, args: {source: {shape: $sizes, dtype: $dtype, layout: $source_layout, values: wide}}}
  - set: every_value
    let: {sizes: [15, 4]}
    args: {dim: 1, index: {data: [2, 0], dtype: int64}, source: {shape: [15, 2], dtype: $dtype, values: $values}}
scenarios:
  example:
    args: {self: {data: [nan, 2, inf]}, dim: 0, index: {data: [2, 0], dtype: int64}, source: {data: [7, -0.0]}}
    expect: [-0.0, 2, 7]
  source_does_not_fit:
    matrix: {source: {too_few: {shape: [1, 3]}, too_narrow: {shape: [2, 1]}, wider_dtype: {shape: [2, 3], dtype: float64}}}
    args: {self: {shape: [3, 3]}, dim: 0, index: {data: [0, 1], dtype: int64}, source: $source}
    raises: source has a slice of the shape and dtype of those of self for each index
  zero_dim_index:
    doc: It names one slice.
    args: {self: {shape: [3, 4]}, dim: 0, index: {data: 2, dtype: int64}, source: {shape: [1, 4]}}
  zero_dim_tensors:
    args: {self: {data: 2}, dim: 0, index: {data: [0], dtype: int64}, source: {data: 5}}
  many_indices:
    args: {self: {shape: [2, 1031]}, dim: 1, index: {data: "$([n * 7 % 1031 for n in range(1030)])", dtype: int64}, source: {shape: [2, 1030]}}
