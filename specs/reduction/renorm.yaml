format: 1
op: renorm
signature:
  - renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor
  - renorm_(Tensor(a!) self, Scalar p, int dim, Scalar maxnorm) -> Tensor(a!)
doc: Scales each slice along `dim` whose norm of order `p` is above `maxnorm` by `maxnorm / (norm + 1e-7)`.
tolerance: {ulps: {default: 32, float16: 2, bfloat16: 2, float64: 64}, reason: "A norm, a quotient and a product."}
unspecified:
  - {kind: stride, reason: The result is contiguous on a CPU.}
search: {vary: [dtypes, ranks, sizes, layouts], reason: A norm near maxnorm may fall on either side.}
use:
  - set: crossed
    let: {dtypes: inexact, ranks: [2, 3, 4, 5], sizes: [empty, ones, inner_ones, square, ragged]}
    matrix: {dim: [0, 1, -1, -2], p: [1, 2, 3]}
    args: {p: $p, dim: $dim, maxnorm: 0.7}
scenarios:
  example:
    args: {self: {data: [[30, 40], [3, -0.0], [nan, 1], [inf, 1], [1e-38, 0]]}, p: 2, dim: 0, maxnorm: 5}
    expect: [[3, 4], [3, -0.0], [nan, 1], [nan, 0], [1e-38, 0]]
  in_place:
    in_place: true
    args: {self: {shape: [19, 35], layout: transposed}, p: inf, dim: 1, maxnorm: 2}
  bad_arguments:
    matrix: {call: {vector: [[3], 2, 1], order: [[2, 3], 0, 1], negative_limit: [[2, 3], 2, -1]}}
    args: {self: {shape: "$(call[0])"}, p: "$(call[1])", dim: 0, maxnorm: "$(call[2])"}
    raises: it needs two dims, a positive p and a limit that is not negative
  zero_slices_and_a_small_order:
    args: {self: {data: [[0, 0, 0], [4, -9, 1], [0.01, 0, 0.04]]}, p: 0.5, dim: 0, maxnorm: 2}
  some_slices_are_within_the_limit:
    sample: 12
    matrix: {dtype: [half, float32], p: [0.5, 1, 2, inf], maxnorm: [0.5, 3]}
    args: {self: {data: [[0.01, -0.02, 0.03], [1, -2, 4], [0.5, 0.75, -0.125]], dtype: $dtype}, p: $p, dim: 0, maxnorm: $maxnorm}
  each_order_along_each_dim:
    doc: The norm is that of all the other dims together, also at the orders that take no root.
    matrix: {p: [1, inf], dim: [0, 1, -1]}
    args: {self: {shape: [3, 4, 2]}, p: $p, dim: $dim, maxnorm: 0.7}
