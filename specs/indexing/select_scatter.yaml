format: 1
op: select_scatter
signature:
  - select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor
  - select_scatter.out(Tensor self, Tensor src, int dim, SymInt index, *, Tensor(a!) out) -> Tensor(a!)
doc: >-
  A copy of `self` with `src` at one position along `dim`. `src` is converted to the dtype of
  `self`, but does not broadcast.
unspecified:
  - kind: stride
    where: >-
      1 + sum([(size - 1) * step for size, step in zip(shape(self), strides(self))]) > numel(self)
    reason: torch copies the gaps in the storage of self too, which only its own tracer relies on.
laws:
  like_self: shape(out) == shape(self) and dtype(out) == dtype(self)
  select_undoes_it: dtype(src) != dtype(self) or equal(take(out, dim, index), src)
use:
  - set: shape
    matrix: {dim: [0, -1]}
    where: len(shape) and shape[dim]
    args:
      src: {shape: '$(shape[:-1] if dim else shape[1:])', dtype: $dtype, values: $values}
      dim: $dim
      index: $(shape[dim] - 1)
  - set: shape_dim
    let: {lowest_rank: 1}
    matrix: {index: [0, -1]}
    args:
      src: {shape: '$([shape[d] for d in range(len(shape)) if d != dim % len(shape)])'}
      index: $index
  - set: shape_out
    args: {self: {shape: [3, 4], dtype: $dtype}, src: {shape: [3], dtype: $dtype}, dim: 1, index: 2}
  - set: crossed_dim
    matrix: {src_layout: crossed, index: [0, -1]}
    args:
      src: {shape: "$([shape[d] for d in range(rank) if d != dim % rank])", dtype: $dtype, layout: $src_layout}
      index: $index
scenarios:
  column:
    args: {self: {data: [[1, 2, 3], [4, 5, 6]]}, src: {data: [10, 20]}, dim: 1, index: -2}
    expect: {data: [[1, 10, 3], [4, 20, 6]], view_of: nothing}
  every_index:
    matrix: {index: [-4, -3, 0, 1, 3], src_layout: all}
    args: {self: {shape: [2, 4, 3]}, src: {shape: [2, 3], layout: $src_layout}, dim: 1, index: $index}
  src_is_converted:
    matrix: {dtype: [bool, int32, float16, float32], src_dtype: [bool, int64, float32, float64]}
    args: {self: {shape: [2, 5], dtype: $dtype}, src: {shape: [5], dtype: $src_dtype}, dim: 0, index: 1}
  index_out_of_range:
    matrix: {index: [3, -4, 6, 4294967296]}
    args: {self: {shape: [3, 5]}, src: {shape: [5]}, dim: 0, index: $index}
    raises: index is out of range
  src_of_wrong_shape:
    matrix: {sizes: [[], [3], [1, 3], [3, 2], [6], [1, 2, 3]]}
    args: {self: {shape: [4, 2, 3]}, src: {shape: $sizes}, dim: 0, index: 1}
    raises: src must have the shape of the selection
  scalar:
    args: {self: {shape: []}, src: {shape: []}, dim: 0, index: 0}
    raises: a 0-d tensor has no dim to select from
