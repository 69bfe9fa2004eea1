format: 1
op: diagonal_copy
signature:
  - diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor
doc: As diagonal, but the result is a contiguous copy.
use:
  - set: view_copy
    let: {ranks: [2, 3, 4, 5]}
    matrix: {shift: [0, 1, -1], dims: [[0, 1], [-2, -1], [-1, 0]]}
    where: len(shape) > 1
    args: {offset: $shift, dim1: "$(dims[0])", dim2: "$(dims[1])"}
scenarios:
  offsets:
    doc: Past a corner the diagonal is empty, which is no error.
    matrix: {offset: [-20, -17, 0, 33, 35]}
    args: {self: {shape: [19, 35]}, offset: $offset}
  same_dim_twice:
    args: {self: {shape: [3, 3]}, dim1: 1, dim2: -1}
    raises: the dims must differ
  pairs_of_dims:
    pairwise: true
    matrix: {dims: [[0, 2], [3, 1], [1, 2], [-1, -2]], offset: [-2, 0, 2], dtype: [float16, float32]}
    args: {self: {shape: [3, 4, 5, 6], dtype: $dtype}, offset: $offset, dim1: "$(dims[0])", dim2: "$(dims[1])"}
