format: 1
op: diagonal
signature: diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)
doc: >-
  A view of the elements whose index in `dim2` is that in `dim1` plus `offset`. Both dims go, and
  the diagonal becomes the last.
laws:
  the_diagonal: equal(out, diagonal(self, offset, dim1, dim2))
use:
  - {set: shape, where: len(shape) >= 2, skip: {vector_tails: a view moves no data}}
  - set: crossed
    let: {ranks: [2, 3, 4, 5]}
    matrix: {shift: [0, 1, -1], dims: [[0, 1], [-2, -1], [-1, 0]]}
    args: {offset: $shift, dim1: "$(dims[0])", dim2: "$(dims[1])"}
scenarios:
  above_the_main_one:
    args: {self: {data: [[1, 2, 3], [4, 5, 6]]}, offset: 1}
    expect: {data: [2, 6], strides: [4], offset: 1, view_of: self}
  offsets:
    doc: Past a corner the diagonal is empty, which is no error.
    matrix:
      shape: [[3, 3], [2, 5], [5, 2], [1, 1]]
      offset: [-6, -5, -4, -2, -1, 0, 1, 2, 4, 5, 6]
      dims: [[0, 1], [1, 0]]
    args: &call
      self: {shape: $shape, values: arange}
      offset: $offset
      dim1: $(dims[0])
      dim2: $(dims[1])
  pairs_of_dims:
    matrix:
      shape: [[2, 3, 4, 5], [3, 2, 1, 4, 3]]
      offset: [-1, 0, 2]
      dims: [[0, 2], [2, 0], [1, 3], [3, 2], [-1, -2], [-2, -1], [0, -1], [-4, 2], [-1, 1]]
    args: *call
  offsets_in_any_layout:
    matrix: {layout: strided, offset: [-1, 2]}
    args: {self: {shape: [2, 3, 4, 5], layout: $layout}, offset: $offset, dim1: 1, dim2: 3}
  same_dim_twice:
    matrix: {shape: [[3, 3]], offset: [0], dims: [[0, 0], [1, -1], [-2, 0]]}
    args: *call
    raises: the dims must differ
  dim_out_of_range:
    matrix: {shape: [[3, 3]], offset: [0], dims: [[0, 2], [2, 1], [-3, 0], [1, -4], [0, 3]]}
    args: *call
    raises: dim is out of range
  fewer_than_two_dims:
    matrix: {shape: [[], [3]]}
    args: {self: {shape: $shape}}
    raises: a diagonal needs two dims
  far_offsets:
    matrix: {offset: [-66, 35, 258]}
    args: {self: {shape: [67, 259]}, offset: $offset}
  every_plane:
    doc: A port that sorts the two dims takes the offset the wrong way.
    matrix: {shape: [[3, 4, 5], [3, 4, 5, 3]], dim1: [0, 1, 2, 3], dim2: [0, 1, 2, 3]}
    where: dim1 != dim2 and max(dim1, dim2) < len(shape)
    args: {self: {shape: $shape}, offset: 1, dim1: $dim1, dim2: $dim2}
