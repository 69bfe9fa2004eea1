format: 1
op: squeeze_copy
signature:
  - squeeze_copy.dim(Tensor self, int dim) -> Tensor
  - squeeze_copy.dims(Tensor self, int[] dim) -> Tensor
  - squeeze_copy(Tensor self) -> Tensor
doc: As squeeze, but the result is a contiguous copy.
use:
  - {set: view_copy, matrix: {dim: [-1, [0]]}, args: {dim: $dim}}
scenarios:
  dims:
    matrix: {dim: [0, 1, -3, [], [0, 2], [-1, 1, 0]]}
    args: {self: {shape: [1, 2, 1, 3, 1]}, dim: $dim}
  all_dims:
    matrix: {shape: [[], [1, 1], [1, 2, 1, 3], [0, 1]]}
    args: {self: {shape: $shape}}
  bad_dim:
    matrix: {dim: [2, [0, 0]]}
    args: {self: {shape: [1, 2]}, dim: $dim}
    raises: a dim is out of range or named twice
  dims_of_an_image:
    matrix: {dim: [1, 2, -2, [2, 3], [-1, 1], [0, 1]], dtype: [float16, float32]}
    args: {self: {shape: [2, 1, 1, 1], dtype: $dtype}, dim: $dim}
