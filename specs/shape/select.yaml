format: 1
op: select
signature: select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)
doc: A view of one position along `dim`, without that dim. A negative index counts from the end.
laws:
  that_position: equal(out, take(self, dim, index))
use:
  - set: shape
    skip: {vector_tails: a view moves no data}
    matrix: {dim: [0, -1]}
    where: len(shape) and shape[dim]
    args: {dim: $dim, index: '$(shape[dim] - 1)'}
  - {set: shape_dim, matrix: {index: [0, -1]}, args: {index: $index}}
  - set: crossed_dim
    matrix: {place: [first, middle, last]}
    args: {index: "$({'first': 0, 'middle': shape[dim] // 2, 'last': -1}[place])"}
  - {set: huge, args: {dim: 0, index: -1}}
scenarios:
  column:
    args: {self: {data: [[1, 2, 3], [4, 5, 6]]}, dim: 1, index: -2}
    expect: {data: [2, 5], strides: [3], offset: 1, view_of: self}
  every_index:
    matrix: {index: [-4, -3, -1, 0, 1, 3], layout: [contiguous, transposed, stepped, offset]}
    args: {self: {shape: [2, 4, 3], layout: $layout}, dim: 1, index: $index}
  index_out_of_range:
    matrix: {shape: [[3], [3, 5], [0, 5], [3, 0]], index: [3, -4, 6, 4294967296]}
    args: {self: {shape: $shape}, dim: 0, index: $index}
    raises: index is out of range
  from_an_empty_dim:
    matrix: {index: [0, -1]}
    args: {self: {shape: [2, 0]}, dim: 1, index: $index}
    raises: index is out of range
  scalar:
    args: {self: {shape: []}, dim: 0, index: 0}
    raises: a 0-d tensor has no dim to select from
  negative_index_along_every_dim:
    doc: A port adds the size of the wrong dim.
    matrix: {dim: [0, 1, 2, 3], index: [-1, -2]}
    args: {self: {shape: [3, 4, 5, 6]}, dim: $dim, index: $index}
