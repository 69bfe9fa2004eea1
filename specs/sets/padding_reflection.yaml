format: 1
set: padding_reflection
doc: Padding with the mirror image of the input, in which the edge itself is not repeated.
let:
  dims: 2
use:
  - {set: padding_from_edges, let: {dims: $dims}}
scenarios:
  as_wide_as_the_input:
    matrix: {position: [0, 1, 2, 3, 4, 5]}
    where: position < 2 * dims
    args:
      self: {shape: "$([2] + [4, 3, 2][-dims:])"}
      padding: $([2 + i // 2 if i == position else 0 for i in range(2 * dims)])
    raises: each amount must be less than the size of its dim
