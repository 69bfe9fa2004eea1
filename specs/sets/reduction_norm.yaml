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
