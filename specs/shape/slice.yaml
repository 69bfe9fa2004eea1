format: 1
op: slice
signature: slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)
doc: A view of `start:end:step` along `dim`, as in Python, except that the step must be positive.
laws:
  as_in_python: equal(out, take(self, dim, range(shape(self)[dim])[start:end:step]))
use:
  - shape_slice
  - set: shape
    skip: {vector_tails: a view moves no data}
    matrix: {dim: [0, -1]}
    where: len(shape)
    args: {dim: $dim, start: 1, step: 2}
  - {set: shape_dim, args: {start: -2}}
  - set: crossed_dim
    let: {sizes: all}
    matrix: {start: [null, 1], end: [null, -1], step: [1, 2, 3]}
    args: {start: $start, end: $end, step: $step}
  - {set: huge, args: {dim: 0, start: "$(shape[0] - 2)"}}
scenarios:
  every_other:
    args: {self: {data: [0, 1, 2, 3, 4, 5]}, start: 1, end: -1, step: 2}
    expect: {data: [1, 3], strides: [2], offset: 1, view_of: self}
  steps_along_every_dim:
    doc: The start is added in steps, or in elements of the wrong dim.
    matrix: {rank: [3, 4, 5], dim: [0, 1, 2, 3, 4], dtype: [float16, float32], step: [2, 3]}
    where: dim < rank
    args: {self: {shape: "$([8 if d == dim else 2 + d % 2 for d in range(rank)])", dtype: $dtype}, dim: $dim, start: 1, step: $step}
