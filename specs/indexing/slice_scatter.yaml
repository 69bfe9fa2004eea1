format: 1
op: slice_scatter
signature:
  - slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor
  - slice_scatter.out(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1, *, Tensor(a!) out) -> Tensor(a!)
doc: >-
  A copy of `self` with `src` at `start:end:step` along `dim`. `src` is converted to the dtype of
  `self`, but does not broadcast.
unspecified:
  - kind: stride
    where: >-
      1 + sum([(size - 1) * step for size, step in zip(shape(self), strides(self))]) > numel(self)
    reason: torch copies the gaps in the storage of self too, which only its own tracer relies on.
laws:
  like_self: shape(out) == shape(self) and dtype(out) == dtype(self)
  slice_undoes_it: >-
    dtype(src) != dtype(self) or equal(take(out, dim, range(shape(self)[dim])[start:end:step]), src)
use:
  - {set: shape_slice, args: {src: {shape: $sizes, dtype: $(dtype(self))}}}
  - set: shape
    matrix: {dim: [0, -1]}
    where: len(shape) and (dim or len(shape) > 1)
    args:
      src:
        shape: $(shape[:-1] + [(shape[-1] + 1) // 2] if dim else [(shape[0] + 1) // 2] + shape[1:])
        dtype: $dtype
        values: $values
      dim: $dim
      step: 2
  - set: shape_dim
    let: {lowest_rank: 1}
    args:
      src: {shape: '$([1 if d == dim % len(shape) else shape[d] for d in range(len(shape))])'}
      start: -1
  - set: shape_out
    args:
      self: {shape: [3, 4], dtype: $dtype}
      src: {shape: [3, 1], dtype: $dtype}
      dim: 1
      start: 1
      end: 3
      step: 2
  - set: crossed_dim
    matrix: {src_layout: crossed, start: [0, 1], step: [1, 2]}
    args:
      src:
        shape: $([(shape[d] - start + step - 1) // step if d == dim % rank else shape[d] for d in range(rank)])
        dtype: $dtype
        layout: $src_layout
      start: $start
      step: $step
scenarios:
  every_other:
    args: {self: {data: [0, 1, 2, 3, 4, 5]}, src: {data: [10, 30]}, start: 1, end: -1, step: 2}
    expect: {data: [0, 10, 2, 30, 4, 5], view_of: nothing}
  src_layouts:
    matrix: {src_layout: strided, end: [2, 4]}
    args: {self: {shape: [2, 4, 3, 2]}, src: {shape: [2, $end, 3, 2], layout: $src_layout}, dim: 1, end: $end}
  src_is_converted:
    matrix: {dtype: [bool, int32, float16, float32], src_dtype: [bool, int64, float32, float64], end: [3, 5]}
    args: {self: {shape: [5], dtype: $dtype}, src: {shape: [$end], dtype: $src_dtype}, end: $end}
  src_of_wrong_shape:
    matrix: {sizes: [[], [3], [1, 3], [3, 3], [3, 2], [1, 2, 3]]}
    args: {self: {shape: [4, 3]}, src: {shape: $sizes}, end: 2}
    raises: src must have the shape of the slice
  bounds_along_any_dim:
    doc: A source that is empty or covers the dim has a path of its own.
    pairwise: true
    matrix: {dtype: [half, float32], dim: [0, 1, -1], start: [0, 2, -1], end: [0, 1, -1, 9223372036854775807], step: [1, 2]}
    args:
      self: {shape: [4, 4, 4], dtype: $dtype}
      src: {shape: "$([len(range(4)[start:end:step]) if d == dim % 3 else 4 for d in range(3)])", dtype: $dtype}
      dim: $dim
      start: $start
      end: $end
      step: $step
  long_steps_at_each_rank:
    doc: The last step may end on `end` or pass it, as where rotary sections are interleaved.
    matrix: {along: [[2, 0], [3, 1], [3, 2], [4, 2], [4, 3]], start: [1, 2], end: [8, 9]}
    let: {dim: "$(along[1])"}
    args:
      self: {shape: "$([10 if d == dim else 2 for d in range(along[0])])"}
      src: {shape: "$([len(range(start, end, 3)) if d == dim else 2 for d in range(along[0])])"}
      dim: $dim
      start: $start
      end: $end
      step: 3
