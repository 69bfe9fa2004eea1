format: 1
op: polar
signature:
  - polar(Tensor abs, Tensor angle) -> Tensor
doc: "`abs * (cos(angle) + 1j * sin(angle))`."
tolerance:
  ulps: 6
  reason: A sine within 4 ULPs and a product.
search: {vary: [dtypes, ranks, sizes, layouts], where: all(abs >= 0), reason: C++ leaves a negative magnitude open.}
use:
  - set: binary
    let: {dtypes: [float32, float64], self_values: positive, forms: [same, row, column, zero_dim]}
    rename: {self: abs, other: angle}
    skip: {special_values: C++ leaves them open, special_value_is_broadcast: likewise, special_values_in_bulk: likewise, crossed_views: the magnitude may be negative, one_tensor_twice: likewise}
scenarios:
  example:
    args: {abs: {data: [2, 1]}, angle: {data: [0, 1]}}
    expect: {data: [2, 0.5403023058681398+0.8414709848078965j], dtype: complex64}
  large_angles:
    doc: Rotary embeddings reach these.
    matrix: {dtype: [float32, float64]}
    args: {abs: {data: 1, shape: [67], dtype: $dtype}, angle: {shape: [67], range: [0, 131072], dtype: $dtype}}
  nan_angle:
    args: {abs: {data: [2, 1]}, angle: {data: [nan, 0]}}
  ends_of_the_dtype:
    args: {abs: {data: [inf, 1e-38, 1]}, angle: {data: [1, 1, -0.0]}}
