format: 1
op: trapezoid
signature:
  - trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
  - trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
doc: The integral along `dim` by the trapezoid rule.
tolerance:
  ulps: 8
  scale: largest
  reason: A sum in any order.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
use:
  - set: each_operand
    sample: 3
    let: {names: [y], shapes: [[5, 7]], specials: [nan]}
    skip: {one_operand_is_subnormal: the other elements would hide it}
    args: {y: "$(tensors[0])"}
  - set: brief_operands
    let:
      trials: [nan_element, subnormal, float32, float64, int64]
      shapes: {usual: [[5, 7]], empty: [[3, 0]], rank_5: [[2, 1, 3, 2, 3]], long: [[3, 259]]}
    args: {y: "$(operands[0])", dim: -2}
scenarios:
  even_steps:
    pairwise: true
    matrix: {dtype: [int64, float32, float64], shape: [[2], [3, 19], [4, 2, 5]], dim: [0, -1], step: [1, -0.5]}
    args: {y: {shape: $shape, dtype: $dtype, values: small}, dx: $step, dim: $dim}
  given_points:
    matrix: {dim: [0, -1], points: [[5], [5, 5, 5], [5, 1, 5]]}
    args: {y: {shape: [5, 5, 5], values: small}, x: {shape: $points, values: small}, dim: $dim}
  points_do_not_fit:
    args: {y: {shape: [2, 5]}, x: {shape: [4]}}
    raises: there must be a point for each sample
  infinite_sample:
    doc: It lies inside, since torch takes half of each end off the whole sum, which would give NaN.
    args: {y: {data: [1, inf, 2]}, dx: 0.25}
  points_of_a_vector_or_a_matrix:
    matrix: {shapes: {vector: [[5], [5]], matrix: [[3, 5], [3, 5]], one_row: [[3, 5], [1, 5]]}}
    args: {y: {shape: "$(shapes[0])", values: small}, x: {shape: "$(shapes[1])", values: small}}
