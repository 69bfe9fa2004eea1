format: 1
op: transpose_copy
signature:
  - transpose_copy.int(Tensor self, int dim0, int dim1) -> Tensor
doc: As transpose, but the result is a contiguous copy.
use:
  - {set: view_copy, args: {dim0: 0, dim1: -1}}
  - {set: shape_dim, rename: {dim: dim0}, args: {dim1: -1}}
  - shape_transpose
scenarios:
  many_tiles:
    args: {self: {shape: [67, 259]}, dim0: 1, dim1: 0}
