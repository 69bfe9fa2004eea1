format: 1
set: shape_triangle
doc: Keeps a triangle of each matrix, and makes the rest zero.
use:
  - set: crossed_out
    matrix: {diagonal: [1, -1]}
    where: rank > 1 and out_layout != 'channels_last'    # torch writes past such an `out`
    args: {diagonal: $diagonal}
  - {set: shape, where: len(shape) > 1}
  - {set: shape_in_place, args: {diagonal: 1}, skip: {in_place_on_expanded: torch takes an expanded batch}}
  - {set: shape_out, args: {self: {shape: [3, 4], dtype: $dtype}, diagonal: -1}}
  - {set: crossed, let: {ranks: [2, 3, 4, 5]}, matrix: {diagonal: [0, 1, -2, 70]}, args: {diagonal: $diagonal}}
  - large
scenarios:
  diagonals:
    matrix: {shape: [[3, 5], [5, 3]], diagonal: [-5, -4, -2, -1, 1, 2, 4, 5, 4294967296, -4294967296]}
    args: {self: {shape: $shape, values: nonzero}, diagonal: $diagonal}
  dropped_values_are_not_finite:
    doc: A product with a mask makes NaN of them, as in a causal mask of minus infinity.
    matrix: {dtype: floating, value: [nan, -inf]}
    args: {self: {data: $value, shape: [5, 5], dtype: $dtype}, diagonal: 1}
  vector:
    args: {self: {shape: [3]}}
    raises: the input needs two dims
  masks_with_a_cache:
    doc: With fewer queries than keys the diagonal lies blocks away from the corner, and a single row is no vector.
    pairwise: true
    matrix:
      shape: [[1, 70], [70, 1], [2, 2, 5, 70], [35, 99], [99, 35]]
      diagonal: [-33, -1, 1, 32, 65]
      dtype: [bool, int64, half, float32]
    args: {self: {shape: $shape, dtype: $dtype, values: positive}, diagonal: $diagonal}
