format: 1
op: vander
signature:
  - vander(Tensor x, int? N=None, bool increasing=False) -> Tensor
doc: The powers of a vector as columns, with the highest first unless `increasing`.
tolerance: {ulps: 8, reason: "A power may be a running product."}
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "Powers leave the range at different steps."}
use:
  - set: brief_operands
    let: {trials: [int64, special_float32, special_float64], shapes: {usual: [[67]], long: [[131]]}}
    args: {x: "$(operands[0])", N: 2}
scenarios:
  powers:
    sample: 12
    matrix: {length: [0, 1, 5], N: [null, 0, 1, 7], increasing: [false, true], dtype: [int32, float32, float64], layout: [contiguous, stepped]}
    args: {x: {shape: [$length], dtype: $dtype, layout: $layout, range: [-9, 9]}, N: $N, increasing: $increasing}
  zero_to_the_zero:
    args: {x: {data: [0, -2, 3]}}
    expect: [[0, 0, 1], [4, -2, 1], [9, 3, 1]]
  matrix:
    args: {x: {shape: [2, 2]}}
    raises: the input must be a vector
