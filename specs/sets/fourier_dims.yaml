format: 1
set: fourier_dims
doc: A transform over several dims, after the input is cut or padded with zeros to the lengths `s`.
let: {dtypes: [float32, float64, complex], most_dims: 3}
use:
  - {set: fourier_brief, args: {dim: [-1]}}
scenarios:
  crossed:
    doc: Each pair of values from two axes meets in some case.
    pairwise: true
    matrix:
      dtype: $dtypes
      shape: [[4, 6], [3, 5, 7], [2, 3, 8, 17]]
      dim: [[-2, -1], [1, 0], [0, -1], [0]]
      lengths: {own: null, odd: [3, 19], even: [10, 4], one_kept: [-1, 18]}    # a cut alone would leave a strided input
      norm: [null, forward, ortho]
    args: {self: {shape: $shape, dtype: $dtype}, s: "$(lengths[-len(dim):] if lengths else null)", dim: $dim, norm: $norm}
  every_order_of_dims:
    doc: The last of `dim` is the one that a real transform halves, and `s` follows `dim`, not the shape.
    matrix:
      dtype: $dtypes
      dim: [[1, 0], [0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]]
      lengths: [own, those_of_the_shape]
    where: dtype in ['float32', 'complex64'] and len(dim) <= most_dims
    let: {shape: "$([4, 6, 3][:len(dim)])"}
    args: {self: {shape: $shape, dtype: $dtype}, s: "$(null if lengths == 'own' else shape)", dim: $dim}
  default_dims:
    matrix: {dtype: $dtypes, shape: [[5, 4], [3, 4, 5]], lengths: {own: null, given: [6, 3]}}
    args: {self: {shape: $shape, dtype: $dtype}, s: $lengths}
  repeated_dim:
    args: {self: {shape: [4, 4]}, dim: [1, -1]}
    raises: the dims must differ
  padded_from_nothing:
    args: {self: {shape: [2, 0]}, s: [4], dim: [-1]}
  norms_over_default_dims:
    doc: Without `dim`, `s` names the last dims, and the norm counts only their points.
    sample: 14
    matrix:
      shape: [[6], [1, 6], [3, 1, 4], [2, 3, 4]]
      lengths: [null, [9], [4, 7], [1, 8]]
      norm: [backward, forward, ortho]
    where: len(lengths or []) <= len(shape) and (most_dims > 2 or len(shape) > 1 and lengths != [9])
    args: {self: {shape: $shape}, s: $lengths, norm: $norm}
