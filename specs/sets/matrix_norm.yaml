format: 1
set: matrix_norm
doc: A norm of the order `ord` of the matrices that lie along the two `dim`.
scenarios:
  orders_and_dims:
    doc: The first dim holds the rows. Once it is summed away, the second has another number.
    matrix: {ord: [1, -1, inf, -inf, 2, fro, nuc], dim: [[-2, -1], [-1, -2], [2, 0], [0, 1], [1, -3]], keepdim: [false, true]}
    args: {self: {shape: [3, 4, 5]}, ord: $ord, dim: $dim, keepdim: $keepdim}
  dtypes_and_layouts:
    pairwise: true
    matrix: {ord: [1, -inf, 2, -2, fro, nuc], dtype: [float32, float64, complex64], layout: [contiguous, transposed, stepped], shape: [[1, 7], [35, 3], [2, 2, 3, 19]]}
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout}, ord: $ord, dim: [-2, -1]}
  nan_in_one_matrix:
    matrix: {ord: [1, -1, inf, fro]}
    args: {self: {shape: [2, 3, 4], set: {5: nan}}, ord: $ord, dim: [1, 2]}
  wider_result:
    args: {self: {shape: [3, 4]}, ord: 1, dtype: float64}
  unknown_order:
    args: {self: {shape: [3, 4]}, ord: 3}
    raises: matrices have no such norm
  one_matrix_transposed:
    doc: Without a batch, ports ignore the order of `dim`.
    matrix: {ord: [1, inf, -2, fro], keepdim: [false, true]}
    args: {self: {shape: [3, 4]}, ord: $ord, dim: [1, 0], keepdim: $keepdim}
