format: 1
op: poisson_nll_loss
signature:
  - poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps, int reduction) -> Tensor
doc: The negative log-likelihood of a count. `full` adds Stirling's term where the target exceeds 1.
tolerance:
  ulps: 64
  scale: maximum(abs(out), 1)
  reason: Terms of about 1 may cancel, and the sum takes any order.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
use:
  - set: each_operand
    sample: 3
    let: {names: [input, target], shapes: [[5, 7], [5, 7]], specials: [nan]}
    skip: {one_operand_is_subnormal: the other elements would hide it}
    args: {input: "$(tensors[0])", target: "$(tensors[1])", log_input: true, full: false, eps: 1e-8, reduction: 0}
  - set: brief_operands
    let:
      trials: [infinite_element, subnormal, int64]
      shapes: {usual: [[5, 7], [5, 7]], empty: [[0, 3], [0, 3]], rank_5: [[2, 1, 3, 2, 3], [2, 1, 3, 2, 3]]}
    args: {input: "$(operands[0])", target: "$(operands[1])", log_input: false, full: false, eps: 0.0, reduction: 0}
scenarios:
  crossed:
    pairwise: true
    matrix: {dtype: [float32, float64], shape: [[], [5], [3, 23], [1031]], reduction: [0, 1, 2], logarithm: [false, true], full: [false, true], eps: [1e-8, 0.5]}
    args:
      input: {shape: $shape, dtype: $dtype, range: [0.25, 2]}
      target: {shape: $shape, dtype: $dtype, range: [0.25, 3]}
      log_input: $logarithm
      full: $full
      eps: $eps
      reduction: $reduction
  counts_of_zero_and_one:
    doc: Stirling's term is added only above 1. At 0 it would be NaN.
    args: {input: {data: [0, 0.5, 1, 2]}, target: {data: [0, 1, 0, 3]}, log_input: false, full: true, eps: 1e-8, reduction: 0}
  do_not_broadcast:
    args: {input: {shape: [3]}, target: {data: [1, 2]}, log_input: true, full: false, eps: 1e-8, reduction: 0}
    raises: paired sizes must be equal, or one of them 1
