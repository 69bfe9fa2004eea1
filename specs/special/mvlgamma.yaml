format: 1
op: mvlgamma
signature:
  - mvlgamma(Tensor self, int p) -> Tensor
  - mvlgamma_(Tensor(a!) self, int p) -> Tensor(a!)
doc: The logarithm of the multivariate gamma function of dimension `p`, for elements above `(p - 1) / 2`.
tolerance: {ulps: {default: 16, float16: 4, bfloat16: 4}, scale: 2 * p, reason: A sum of `p` values of lgamma and a constant.}
unspecified:
  - {kind: stride, reason: It follows from the steps of torch's definition.}
search: {vary: [dtypes, ranks, sizes, layouts], reason: The function is undefined for small elements.}
use:
  - {set: crossed, let: {dtypes: [int32, float32, float64], sizes: short, domain: [3, 9]}, matrix: {p: [1, 2, 5]}, args: {p: $p}}
scenarios:
  example:
    args: {self: {data: [1, 2, inf, nan]}, p: 2}
    expect: [1.1447298858494002, 0.4515827052894549, inf, nan]
  no_dimension:
    args: {self: {shape: [3], values: positive}, p: 0}
    raises: p must be positive
  ends_of_the_dtype:
    matrix: {point: {subnormal: {data: [1e-38]}, large_integer: {data: [4294967297], dtype: int64}}}
    args: {self: $point, p: 1}
  many_dimensions_and_large_elements:
    args: {self: {data: [9.625, 100, 1e6, 1e30]}, p: 20}
  in_place:
    in_place: true
    matrix: {layout: [contiguous, transposed, stepped], p: [1, 3]}
    args: {self: {shape: [3, 5], layout: $layout, range: [3, 9]}, p: $p}
    expect: {view_of: self}
