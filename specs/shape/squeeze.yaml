format: 1
op: squeeze
signature:
  - squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)
  - squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)
  - squeeze(Tensor(a) self) -> Tensor(a)
  - squeeze_.dim(Tensor(a!) self, int dim) -> Tensor(a!)
  - squeeze_.dims(Tensor(a!) self, int[] dim) -> Tensor(a!)
  - squeeze_(Tensor(a!) self) -> Tensor(a!)
doc: >-
  A view without those of the named dims that have size 1; the others stay, which is no error. An
  empty list removes none, and no argument at all removes every dim of size 1.
laws:
  same_elements: equal(ravel(out), ravel(self))
use:
  - set: shape
    skip: &view {vector_tails: a view moves no data}
    matrix: {dim: [-1, [0]]}
    args: {dim: $dim}
  - shape_dim
  - set: crossed
    matrix: {dims: [first, last, every]}
    args: {dim: "$({'first': 0, 'last': -1, 'every': range(rank)}[dims])"}
scenarios:
  only_the_named_dim:
    args: {self: {shape: [1, 2, 1]}, dim: -1}
    expect: {shape: [1, 2], view_of: self}
  every_dtype_loses_a_dim:
    matrix: {dtype: all, dim: {one: 1, listed: [1]}}
    args: {self: {shape: [6, 1, 10], dtype: $dtype, values: special}, dim: $dim}
    expect: {shape: [6, 10], view_of: self}
  one_dim:
    matrix: {dim: [-5, -4, -3, -1, 0, 1, 2, 3, 4], layout: [contiguous, permuted, stepped, expanded]}
    args: &call {self: {shape: [1, 2, 1, 3, 1], layout: $layout}, dim: $dim}
  several_dims:
    doc: Each is a dim of the input, however many before it have gone.
    matrix:
      dim: [[], [0, 2], [2, 0], [0, 1], [1, 3], [-1, 0], [-1, -3], [0, 2, 4], [4, 3, 2, 1, 0]]
      layout: [contiguous, permuted, stepped, expanded]
    args: *call
  size_zero_stays:
    matrix: {dim: [0, 1, [0, 1]]}
    args: {self: {shape: [0, 1]}, dim: $dim}
  down_to_a_scalar:
    matrix: {shape: [[], [1]], dim: {first: 0, last: -1, listed: [0], none: []}}
    args: {self: {shape: $shape}, dim: $dim}
  all_dims:
    matrix: &shapes {shape: [[], [1, 1], [2, 3], [1, 2, 1, 3, 1], [0, 1]], layout: [contiguous, stepped]}
    args: &whole {self: {shape: $shape, layout: $layout}}
  in_place:
    in_place: true
    matrix: {dim: [0, 1, -1, [], [0, 2], [-1, 1]], layout: [contiguous, stepped]}
    args: *call
    expect: {view_of: self}
  in_place_all_dims:
    in_place: true
    matrix: *shapes
    args: *whole
  repeated_dim:
    matrix: {dim: [[0, 0], [4, -1], [1, 1]], layout: [contiguous]}
    args: *call
    raises: a dim is named twice
  one_of_the_dims_out_of_range:
    matrix: {dim: [[5], [0, -6], [2, 5]], layout: [contiguous]}
    args: *call
    raises: dim is out of range
  dims_of_an_image:
    doc: A batch of one stays unless it is named.
    matrix: {shape: [[1, 3, 1, 1], [2, 1, 4, 5]], dim: [1, 2, -2, [2, 3], [-1, 1]], dtype: [float16, float32]}
    args: {self: {shape: $shape, dtype: $dtype}, dim: $dim}
  other_dims_of_one_stay:
    doc: A port removes every dim of size 1, or the first that it finds.
    matrix: {shape: [[1, 1], [1, 1, 4], [1, 4, 1], [4, 1, 1], [1, 1, 3, 4], [1, 3, 1, 4]], dim: [0, 1, 2]}
    where: dim < len(shape) and shape[dim] == 1
    args: {self: {shape: $shape}, dim: $dim}
