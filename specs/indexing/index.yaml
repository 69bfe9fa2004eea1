format: 1
op: index
signature:
  - index.Tensor(Tensor self, Tensor?[] indices) -> Tensor
  - index.Tensor_out(Tensor self, Tensor?[] indices, *, Tensor(a!) out) -> Tensor(a!)
doc: >-
  A copy of `self[indices]`, by NumPy's rules for advanced indexing. A null stands for a whole dim.
laws:
  keeps_the_dtype: dtype(out) == dtype(self)
use:
  - indexing_advanced
  - indexing_on_the_host
  - set: shape
    matrix: {dim: [0, -1]}
    where: len(shape)
    args:
      indices: >-
        $([null] * (dim % len(shape)) + [{'data': range(shape[dim])[::-1][:300], 'dtype': 'int64'}])
  - set: shape_out
    args: {self: {shape: [5, 4], dtype: $dtype}, indices: [{data: [4, 0, 4], dtype: int64}]}
  - set: crossed
    let: {ranks: [1, 2, 3, 4, 5], sizes: nonempty}
    matrix: {dim: [0, 1, -1], index_dtype: [bool, int32, int64], index_layout: [contiguous, stepped, offset]}
    where: dim < rank
    args:
      indices: >-
        $([null] * (dim % rank) + [{
          'shape': [shape[dim] if index_dtype == 'bool' else min(shape[dim], 35)],
          'dtype': index_dtype, 'layout': index_layout, 'range': [-shape[dim], shape[dim] - 1]}])
  - set: large
    let: {sizes: [16777259, 2]}
    args:
      indices: [{shape: [5], dtype: int64, range: ["$(shape[0] - 3)", "$(shape[0] - 1)"]}]
  - set: huge
    args:
      indices: [{shape: [5], dtype: int64, range: ["$(shape[0] - 3)", "$(shape[0] - 1)"]}]
  - {set: rare_dtypes, args: {indices: [{data: [2, 0], dtype: int64}]}}
scenarios:
  indices_pair_up:
    args:
      self: {data: [[1, 2, 3], [4, 5, 6]]}
      indices: [{data: [1, 0, 1], dtype: int64}, {data: [0, -1, 0], dtype: int64}]
    expect: {data: [4, 3, 4], view_of: nothing}
  many_indices:
    matrix: {count: [17, 1031, 66001], index_layout: [contiguous, expanded]}
    args:
      self: {shape: [7]}
      indices: [{shape: [$count], dtype: int32, layout: $index_layout, range: [-7, 6]}]
  long_mask:
    matrix: {size: [67, 1031, 66001]}
    args: {self: {shape: [$size]}, indices: [{shape: [$size], dtype: bool, set: {-1: 1}}]}
    laws:
      the_marked_elements: equal(out, self[indices[0]])
  more_rows_than_there_are:
    doc: A table of position biases is read so, with repeats and from both ends.
    sample: 6
    matrix: {dtype: [half, float32], sizes: [[7, 7], [2, 1, 3, 4]], width: [1, 3, 64]}
    args: {self: {shape: [5, $width], dtype: $dtype}, indices: [{shape: $sizes, dtype: int64, range: [-5, 4]}]}
