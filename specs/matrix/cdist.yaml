format: 1
op: cdist
signature:
  - cdist(Tensor x1, Tensor x2, float p=2.0, int? compute_mode=None) -> Tensor
doc: The p-norm of the difference between each row of `x1` and each row of `x2`.
tolerance:
  ulps: 64
  scale: largest
  reason: Differences, a sum of their powers in any order, and a root.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
use:
  - set: each_operand
    sample: 3
    let: {names: [x1, x2], shapes: [[5, 7], [4, 7]], specials: [nan]}
    skip: {one_operand_is_subnormal: the other elements would hide it}
    args: {x1: "$(tensors[0])", x2: "$(tensors[1])"}
  - set: brief_operands
    let:
      trials: [infinite_element, all_subnormal]
      shapes: {usual: [[5, 7], [4, 7]], empty: [[0, 3], [4, 3]], rank_5: [[2, 1, 3, 2, 3], [4, 3]]}
    args: {x1: "$(operands[0])", x2: "$(operands[1])", p: 1.0}
scenarios:
  crossed:
    doc: Past 25 rows, torch takes the 2-norm from a matrix product. The rows lie apart, so little cancels.
    pairwise: true
    matrix: {dtype: [float32, float64], p: [0.0, 0.5, 1.0, 2.0, 3.0, inf], rows: [1, 4, 27], batches: {none: [[], []], broadcast: [[2, 1], [3]]}, mode: [null, 1, 2], layout: [contiguous, stepped]}
    args:
      x1: {shape: "$(batches[0] + [rows, 19])", dtype: $dtype, layout: $layout}
      x2: {shape: "$(batches[1] + [3, 19])", dtype: $dtype}
      p: $p
      compute_mode: $mode
  do_not_fit:
    args: {x1: {shape: [2, 3]}, x2: {shape: [2, 4]}}
    raises: the rows must be equally long
  unknown_mode:
    args: {x1: {shape: [2, 3]}, x2: {shape: [2, 3]}, compute_mode: 3}
    raises: compute_mode is 0, 1 or 2
  batch_patterns:
    doc: Either operand may have the longer batch, or a single row.
    sample: 24
    matrix:
      batches: {equal: [[2], [2]], one: [[1], [3]], right: [[], [2, 2]], longer: [[3], [2, 1]], two_dims: [[2, 3], [2, 3]]}
      rows: [[1, 4], [4, 1], [4, 4], [3, 27]]
      p: [0.0, 0.5, 1.0, 2.0, inf]
      mode: [null, 1]
    args:
      x1: {shape: "$(batches[0] + [rows[0], 5])", range: [0.5, 4]}
      x2: {shape: "$(batches[1] + [rows[1], 5])", range: [-4, -0.5]}
      p: $p
      compute_mode: $mode
