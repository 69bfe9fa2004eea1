format: 1
op: linalg_vander
signature:
  - linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor
doc: The rising powers of each vector as columns.
tolerance: {ulps: 8, reason: "A power may be a running product."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "Powers leave the range at different steps."}
scenarios:
  powers:
    sample: 10
    matrix: {shape: [[5], [2, 3]], N: [null, 2, 7], dtype: [int32, float32, float64], layout: [contiguous, transposed, stepped]}
    args: {x: {shape: $shape, dtype: $dtype, layout: $layout, values: small}, N: $N}
