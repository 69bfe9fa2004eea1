format: 1
op: take_along_dim
signature:
  - take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor
doc: As gather, but `self` and `indices` are broadcast. Without `dim` both are flattened.
use:
  - {set: crossed_index, rename: {index: indices}}
  - {set: every_value, args: {indices: {data: [[[3], [1], [0], [2]]], dtype: int64}, dim: -2}}
  - {set: rare_shapes, let: {shapes: [[0, 3], [2, 0]]}, args: {indices: {shape: $shape, dtype: int64, data: 0}, dim: 1}}
scenarios:
  example:
    args: {self: {data: [[1, 2, 3], [4, 5, 6]]}, indices: {data: [[2, 0]], dtype: int64}, dim: 1}
    expect: [[3, 1], [6, 4]]
  flattened:
    args: {self: {data: [[1, 2], [3, 4]]}, indices: {data: [[1], [2]], dtype: int64}}
    expect: [2, 3]
  ranks_differ:
    args: {self: {shape: [2, 3]}, indices: {data: [0], dtype: int64}, dim: 1}
    raises: both must have the same rank
  negative_indices_and_a_broadcast_input:
    requires: torch>=2.13
    args: {self: {shape: [1, 4]}, indices: {data: [[-1, 0], [2, -4], [-2, 3]], dtype: int64}, dim: 1}
  flattened_half_types:
    matrix: {dtype: half}
    args: {self: {shape: [3, 4], dtype: $dtype}, indices: {shape: [2, 3], dtype: int64, range: [0, 11]}}
