format: 1
op: linalg_diagonal
signature:
  - linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)
doc: Another name for diagonal, for which a port may have a kernel of its own.
use:
  - set: brief
    let: {ranks: [2, 3, 4, 5], sizes: short}
    matrix: {offset: [0, 1, -2], dims: [[-2, -1], [1, 0]]}
    args: {offset: $offset, dim1: "$(dims[0])", dim2: "$(dims[1])"}
    rename: {self: A}
scenarios:
  last_two_dims_unless_told:
    args: {A: {shape: [2, 3, 4]}}
    expect: {shape: [2, 3]}
  same_dim_twice:
    args: {A: {shape: [3, 3]}, dim1: 0, dim2: -2}
    raises: the dims must differ
