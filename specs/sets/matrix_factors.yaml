format: 1
set: matrix_factors
doc: >-
  `beta * self + alpha * product`. The spec gives the operands, of the variable `dtype`, whose product
  has the shape `sizes`.
let: {sizes: [3, 4]}
scenarios:
  factors:
    matrix: {dtype: [int64, inexact], factors: [[1, 2], [2, 1], [-3, 2], [0, -1], [2, 0]]}
    args: &call
      self: {shape: $sizes, dtype: $dtype, values: small}
      beta: $(factors[0])
      alpha: $(factors[1])
  fractional_factors:
    matrix: {dtype: inexact, factors: [[0.1, -0.7], [1, 0.3]]}
    args: *call
  self_is_broadcast:
    matrix: {dtype: [float32], kept: [0, 1, 2], layout: [contiguous, transposed, stepped, expanded]}
    args: {self: {shape: "$(sizes[max(len(sizes) - kept, 0):])", layout: $layout}, beta: -2}
  self_not_finite:
    doc: Only a `beta` of 0 keeps these out of the result.
    matrix: {dtype: floating, value: [nan, inf], beta: [0, 1]}
    args: {self: {shape: $sizes, dtype: $dtype, values: small, set: {-1: $value}}, beta: $beta}
    laws:
      ignored_only_at_beta_0: all(isfinite(out)) == (beta == 0)
  in_place:
    in_place: true
    matrix: {dtype: [int64, bfloat16, float32], layout: writable, beta: [0, -2]}
    args: {self: {shape: $sizes, dtype: $dtype, layout: $layout, values: small}, beta: $beta, alpha: 3}
    expect: {view_of: self}
  self_does_not_fit:
    let: {dtype: float32}
    args: {self: {shape: [7]}}
    raises: self must broadcast to the product
  zero_beta_in_a_broadcast_nan:
    matrix: {dtype: [complex64]}
    args: {self: {data: nan, dtype: $dtype}, beta: 0, alpha: 1+2j}
  factors_and_dims_of_one:
    doc: A kernel that fuses `self` as a bias takes it for one row, or forgets a factor.
    sample: 20
    matrix:
      dtype: [half, float32]
      factors: [[0.5, 0.25], [1, -2], [1, 1], [-1, 0.5]]
      kept: [[1, 0, 1], [0, 1, 1], [1, 1, 0], [0, 0, 1], [1, 0, 0]]
    args:
      <<: *call
      self: {shape: "$([size if keep else 1 for size, keep in zip(sizes, kept[-len(sizes):])])", dtype: $dtype, values: small}
