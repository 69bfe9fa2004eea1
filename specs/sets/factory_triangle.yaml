format: 1
set: factory_triangle
doc: The rows and the columns of a triangle's elements, in row-major order.
scenarios:
  triangles:
    matrix: {sizes: [[0, 3], [3, 0], [1, 1], [4, 4], [3, 7], [7, 3], [67, 35]], offset: [0, 1, -1, 5, -5, 100], dtype: [int32, int64]}
    args: {row: "$(sizes[0])", col: "$(sizes[1])", offset: $offset, dtype: $dtype}
  negative_size:
    args: {row: -1, col: 3}
    raises: sizes cannot be negative
