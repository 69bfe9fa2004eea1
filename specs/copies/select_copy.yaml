format: 1
op: select_copy
signature:
  - select_copy.int(Tensor self, int dim, SymInt index) -> Tensor
doc: As select, but the result is a contiguous copy.
use:
  - {set: view_copy, let: {ranks: [1, 2, 3, 4, 5]}, matrix: {dim: [0, -1]}, where: "shape[dim] > 0", args: {dim: $dim, index: "$(shape[dim] // 2)"}}
  - {set: shape_dim, args: {index: -1}}
scenarios:
  index_out_of_range:
    matrix: {index: [3, -4]}
    args: {self: {shape: [3, 5]}, dim: 0, index: $index}
    raises: index is out of range
  negative_zero:
    args: {self: {data: [1, -0.0]}, dim: 0, index: 1}
  indices_along_every_dim:
    pairwise: true
    matrix: {dim: [0, 1, 2, -1], index: [0, 1, 3, -1, -4], dtype: [int64, float16, float32]}
    args: {self: {shape: [4, 4, 4, 4], dtype: $dtype}, dim: $dim, index: $index}
