format: 1
op: unsqueeze
signature:
  - unsqueeze(Tensor(a) self, int dim) -> Tensor(a)
  - unsqueeze_(Tensor(a!) self, int dim) -> Tensor(a!)
doc: A view with a new dim of size 1, which is dim `dim` of the result.
laws:
  one_more_dim: equal(out, unsqueeze(self, dim))
use:
  - {set: shape, skip: {vector_tails: a view moves no data}, matrix: {dim: [0, -1]}, args: {dim: $dim}}
  - set: crossed
    matrix: {dim: [0, 1, -2, -1]}
    where: -rank - 1 <= dim <= rank
    args: {dim: $dim}
scenarios:
  minus_one_appends:
    args: {self: {data: [1, 2]}, dim: -1}
    expect: {data: [[1], [2]], view_of: self}
  every_dim:
    matrix: &dims
      shape: [[], [3], [2, 3, 4]]
      dim: [-4, -3, -2, -1, 0, 1, 2, 3]
      layout: [contiguous, permuted, stepped]
    where: &valid -len(shape) - 1 <= dim <= len(shape)
    args: &call {self: {shape: $shape, layout: $layout}, dim: $dim}
  in_place:
    in_place: true
    matrix: *dims
    where: *valid
    args: *call
    expect: {view_of: self}
  dim_out_of_range:
    matrix:
      shape: [[], [3], [2, 0, 4]]
      dim: {above: $(len(shape) + 1), below: $(-len(shape) - 2), past_32_bits: 4294967296}
    args: {self: {shape: $shape}, dim: $dim}
    raises: dim is out of range
  every_dim_of_matrices_and_images:
    doc: Ports that store images channels-last must translate the dim, and count a negative one in the result.
    matrix: {shape: [[2, 3], [2, 3, 4, 5]], dim: [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4]}
    where: *valid
    args: {self: {shape: $shape}, dim: $dim}
