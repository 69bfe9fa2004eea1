format: 1
set: reduction_norm
doc: A norm of the order `ord` along `dim`. The order 0 counts what is not zero.
use:
  - {set: reduction, let: {dtypes: inexact, usual: [float32]}, args: {ord: 2}}
  - {set: reduction_dims, let: {usual: [float32]}, args: {ord: 1}}
  - {set: reduction_special, let: {dtypes: floating, groups: [nans, infinities, zeros]}, matrix: {ord: [2, inf]}, args: {ord: $ord}}
  - set: crossed_reduction
    let: {dtypes: inexact, sizes: nonempty, dims: [0, 1, -2, -1, [0, -1], [1, 2]]}
    matrix: {ord: [1, 2, inf]}
    where: not long or category(dtype) != 'complex' or ord != 1
    args: {ord: $ord}
  - {set: lone_digits, matrix: {ord: [1, 2]}, args: {ord: $ord}}
scenarios:
  orders:
    matrix: {dtype: inexact, ord: [0, 1, 2, 3, 0.5, -1, inf, -inf], last: [0, -9]}
    args: {self: {shape: [3, 19], dtype: $dtype, set: {-1: $last}}, ord: $ord, dim: 1}
  squares_leave_float16:
    matrix: {size: [300, 0.0001], dim: [0, 1]}
    args: {self: {shape: [35, 35], dtype: float16, range: [$size, $(2 * size)]}, ord: 2, dim: $dim}
  integers:
    args: {self: {shape: [3], dtype: int64}, ord: 2, dim: 0}
    raises: the input must be floating or complex
  orders_and_shapes:
    doc: A slice of one element is its magnitude, except at order 0. The whole tensor has a kernel of its own.
    pairwise: true
    matrix: {ord: [0, 1, 2, 1.5, 4, -2, inf, -inf], slices: {single: [[3, 1], [1]], whole: [[3, 67], [0, 1]], columns: [[35, 3], [0]]}, keepdim: [false, true]}
    args: {self: {shape: "$(slices[0])", set: "$({} if ord < 0 else {0: 0})"}, ord: $ord, dim: "$(slices[1])", keepdim: $keepdim}
  other_orders_of_special_values:
    matrix: {ord: [0, 1, -inf, -1]}
    args: {self: {data: [[nan, 1], [2, nan], [-inf, 2], [0, -0.0], [inf, inf]]}, ord: $ord, dim: 1}
  powers_leave_float16:
    doc: They are kept in float32 until the root has been taken.
    sample: 6
    matrix: {ord: [3, 4, -2], size: [300, 0.001], dim: [0, 1]}
    args: {self: {shape: [5, 7], dtype: float16, range: [$size, $(2 * size)]}, ord: $ord, dim: $dim}
  orders_along_any_dims:
    doc: Over two dims it is still the norm of a vector, and not that of a matrix.
    pairwise: true
    matrix:
      ord: [0, 1, 2, 3, 0.5, -1, inf, -inf]
      dim: [[], [0], [1], [-1, -2], [3, 0, 1], [0, 1, 2, 3]]
      dtype: [half, float32]
      keepdim: [false, true]
    args: {self: {shape: [2, 3, 2, 4], dtype: $dtype, values: nonzero}, ord: $ord, dim: $dim, keepdim: $keepdim}
  other_orders_of_long_slices:
    doc: Partial results of blocks are joined by a count, a minimum or a maximum, and the root is taken once.
    matrix: {ord: [0, 3, inf, -inf], dtype: [float16, float32], dim: [0, 1]}
    args: {self: {data: [2, -3, 4, -2, 3], set: {-1: 1, -2: 5}, shape: "$([2, 1031] if dim else [1031, 2])", dtype: $dtype}, ord: $ord, dim: $dim}
