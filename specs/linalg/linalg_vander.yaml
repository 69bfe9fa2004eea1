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
use:
  - set: brief_operands
    let:
      trials: [int64, float32, float64, nan_element, infinite_element, subnormal]
      shapes: {usual: [[35]], empty: [[0, 3]], zero_dim: [[]], rank_5: [[2, 1, 3, 2, 3]], long: [[131]]}
    args: {x: "$(operands[0])", N: 2}
scenarios:
  powers:
    sample: 10
    matrix: {shape: [[5], [2, 3]], N: [null, 2, 7], dtype: [int32, float32, float64], layout: [contiguous, transposed, stepped]}
    args: {x: {shape: $shape, dtype: $dtype, layout: $layout, values: small}, N: $N}
  negative_count:
    args: {x: {shape: [3]}, N: -1}
    raises: N cannot be negative
