format: 1
op: narrow
signature:
  - narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a)
  - narrow.Tensor(Tensor(a) self, int dim, Tensor start, SymInt length) -> Tensor(a)
doc: A view of `length` slices along `dim`, from `start`. Unlike a slice, it must fit.
use:
  - {set: shape_dim, let: {lowest_rank: 1}, args: {start: $(size // 2), length: $(size - size // 2)}}
  - {set: crossed_dim, matrix: {first: [0, 1, -1]}, args: {start: $first, length: "$(1 if first < 0 else shape[dim] - 1)"}}
  - {set: rare_shapes, let: {shapes: [[3, 0]]}, args: {dim: 0, start: 1, length: 2}}
  - {set: every_value, sample: 6, let: {dtypes: [int32, int64, bfloat16]}, args: {dim: 1, start: 1, length: 2}}
  - shape_narrow
scenarios:
  example:
    args: {self: {data: [1, 2, 3, 4]}, dim: 0, start: -3, length: 2}
    expect: {data: [2, 3], view_of: self}
  does_not_fit:
    matrix: {span: [[3, 2], [-5, 1], [0, -1]]}
    args: {self: {shape: [4]}, dim: 0, start: "$(span[0])", length: "$(span[1])"}
    raises: the slices must lie within the dim
  at_the_ends:
    matrix: {span: [[4, 0], [-4, 4]]}
    args: {self: {shape: [2, 4]}, dim: -1, start: "$(span[0])", length: "$(span[1])"}
  start_in_a_tensor:
    matrix: {first: [1, -3], start_dtype: [int32, int64]}
    args: {self: {shape: [2, 5]}, dim: 1, start: {data: $first, dtype: $start_dtype}, length: 2}
