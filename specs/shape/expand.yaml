format: 1
op: expand
signature: expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)
doc: >-
  A view in which dims of size 1, and new leading dims, repeat with stride 0. A size of -1 keeps an
  existing dim as it is.
laws:
  broadcasts: equal(out, broadcast(self, shape(out)))
use:
  - set: shape
    skip: {vector_tails: a view moves no data}
    args: {size: '$([2] + [3 if n == 1 else n for n in shape])'}
  - set: crossed
    matrix: {new_dims: [[], [1], [2]]}
    args: {size: "$(new_dims + [2 if n == 1 and not long else n for n in shape])"}
    where: not long or new_dims != [2]
  - set: broadcast_patterns
    let: {partners: [whole], sides: [left]}
    args: {self: {shape: $left, dtype: $dtype}, size: $right}
  - shape_expand
scenarios:
  repeats_without_copying:
    args: {self: {data: [[1], [2]]}, size: [2, 3]}
    expect: {data: [[1, 1, 1], [2, 2, 2]], strides: [1, 0], view_of: self}
  sizes:
    matrix:
      dtype: [bool, float32]
      size: [[3, 1, 2], [3, 4, 2], [3, 0, 2], [1, 3, 1, 2], [0, 3, 4, 2], [2, 1, 2, 3, 5, 2]]
      layout: [contiguous, permuted, stepped, expanded]
    args: &call
      self: {shape: [3, 1, 2], dtype: $dtype, layout: $layout}
      size: $size
    expect: {shape: $size}
  minus_one_keeps_a_dim:
    doc: Dims are matched from the last, also when new ones stand in front.
    matrix:
      dtype: [float32]
      size: [[-1, -1, -1], [-1, 4, 2], [3, -1, 2], [5, -1, 4, -1], [1, 2, -1, -1, -1]]
      layout: [contiguous, permuted]
    args: *call
  scalar:
    matrix: {size: [[], [1], [0], [2, 3]]}
    args: {self: {shape: [], offset: 2}, size: $size}
  implicit:
    args: {self: {data: [1, 2]}, size: [2, 2], implicit: true}
    expect: [[1, 2], [1, 2]]
  only_size_one_grows:
    matrix: {shape: [[3, 1, 2], [0, 1, 2]], size: [[6, 1, 2], [1, 1, 2], [3, 1, 4], [3, 1, 0]]}
    args: {self: {shape: $shape}, size: $size}
    raises: a dim whose size is not 1 cannot change
  too_few_sizes:
    matrix: {size: [[], [3]]}
    args: {self: {shape: [1, 3]}, size: $size}
    raises: every dim needs a size
  minus_one_for_a_new_dim:
    args: {self: {shape: [3]}, size: [-1, 3]}
    raises: a new dim has no size to keep
  negative_size:
    args: {self: {shape: [2, 3]}, size: [-2, 3]}
    raises: sizes other than -1 cannot be negative
  every_choice_of_three_dims:
    doc: Ports copy whole rows or planes, depending on which dims grow.
    matrix: {a: [1, 2], b: [1, 3], c: [1, 4], dtype: [bool, int64, float32]}
    args: {self: {shape: [$a, $b, $c], dtype: $dtype}, size: [2, 3, 4]}
