format: 1
set: three_shapes
doc: >-
  Three operands, each broadcast in a way of its own. The spec makes them from the variable `dtype`,
  and from `first`, `middle` and `last`, their shapes.
let: {dtypes: floating}
scenarios:
  three_shapes:
    pairwise: true
    matrix:
      first: &shapes [[], [4], [3, 1], [1, 4], [3, 4], [2, 1, 4], [2, 3, 4]]
      middle: *shapes
      last: *shapes
      dtype: $dtypes
    where: dtype in ['float16', 'float32']
