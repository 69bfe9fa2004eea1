format: 1
op: diagonal_scatter
signature:
  - diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor
doc: A copy of `self` in which `src` replaces the diagonal that `diagonal` would give.
unspecified:
  - {kind: stride, where: not is_dense(self) or offset(self) > 0, reason: "torch copies the whole storage, gaps and all."}
use:
  - set: crossed
    let: {ranks: [2, 3, 4, 5], sizes: short}
    matrix: {shift: [0, 1, -2], dims: [[0, 1], [-2, -1], [-1, 0]], src_layout: [contiguous, stepped, expanded]}
    args:
      src: {shape: "$(shape(diagonal(self, shift, dims[0], dims[1])))", dtype: $dtype, layout: $src_layout}
      offset: $shift
      dim1: $(dims[0])
      dim2: $(dims[1])
  - {set: every_value, let: {dtypes: [int64, float32, float64], sizes: [8, 8]}, args: {src: {shape: [8], dtype: $dtype, values: wide}}}
  - {set: mixed_dtypes, let: {shapes: [[3, 19], [3]]}, args: {self: "$(tensors[0])", src: "$(tensors[1])"}}
scenarios:
  example:
    args: {self: {data: 0, shape: [2, 3]}, src: {data: [1, 2]}, offset: 1}
    expect: {data: [[0, 1, 0], [0, 0, 2]], view_of: nothing}
  far_offsets:
    matrix: {shift: [-17, 33]}
    args: {self: {shape: [19, 35]}, src: {shape: [2]}, offset: $shift}
  source_does_not_fit:
    matrix: {shape: [[2], [1], []]}
    args: {self: {shape: [3, 3]}, src: {shape: $shape}}
    raises: src must have the shape of the diagonal
  dims_apart:
    args: {self: {shape: [3, 2, 4]}, src: {shape: [2, 2]}, offset: -1, dim1: 0, dim2: -1}
  offset_between_any_dims:
    doc: Swapping the two dims mirrors the offset.
    sample: 6
    matrix: {dtype: [half, float32], shift: [2, -1], dims: [[0, 1], [2, 1], [1, 0]]}
    args:
      self: {shape: [4, 5, 3], dtype: $dtype}
      src: {shape: "$(shape(diagonal(self, shift, dims[0], dims[1])))", dtype: $dtype}
      offset: $shift
      dim1: $(dims[0])
      dim2: $(dims[1])
