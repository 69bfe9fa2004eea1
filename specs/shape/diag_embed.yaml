format: 1
op: diag_embed
signature:
  - diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor
doc: Matrices of zeros over `dim1` and `dim2`, with the last dim of `self` on a diagonal.
use:
  - set: crossed
    let: {ranks: [1, 2, 3, 4], sizes: [empty, ones, inner_ones, square, many_channels, many_rows]}
    matrix: {offset: [0, 1, -2], dims: [[-2, -1], [-1, -2], [0, -1]]}
    args: {offset: $offset, dim1: "$(dims[0])", dim2: "$(dims[1])"}
  - {set: every_value}
  - {set: rare_shapes, let: {shapes: [[2, 1, 3, 1, 2]]}}
scenarios:
  example:
    args: {self: {data: [inf, 2]}, offset: 1}
    expect: [[0, inf, 0], [0, 0, 2], [0, 0, 0]]
  one_dim_twice:
    args: {self: {shape: [3]}, dim1: 0, dim2: -2}
    raises: the two dims must differ
  far_offsets:
    matrix: {offset: [-17, 35]}
    args: {self: {shape: [2, 5]}, offset: $offset}
  dims_in_the_middle:
    matrix: {dims: [[1, 3], [2, 0]]}
    args: {self: {shape: [2, 3, 4]}, offset: -1, dim1: "$(dims[0])", dim2: "$(dims[1])"}
  offsets_and_dims:
    pairwise: true
    matrix: {dims: [[0, 1], [1, 0], [0, 2], [2, 1], [-1, 0]], offset: [-1, 0, 2], dtype: [float16, float32]}
    args: {self: {shape: [2, 3, 4], dtype: $dtype}, offset: $offset, dim1: "$(dims[0])", dim2: "$(dims[1])"}
  every_plane:
    doc: A port that sorts the two dims takes the offset the wrong way.
    matrix: {shape: [[2, 3], [2, 3, 4]], dim1: [0, 1, 2, 3], dim2: [0, 1, 2, 3]}
    where: dim1 != dim2 and max(dim1, dim2) <= len(shape)
    args: {self: {shape: $shape}, offset: 1, dim1: $dim1, dim2: $dim2}
