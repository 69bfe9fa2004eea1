format: 1
op: linalg_vecdot
signature:
  - linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor
doc: Sums `conj(x) * y` along `dim`, after broadcasting.
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and FMA are free.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
use:
  - set: each_operand
    sample: 3
    let: {names: [x, y], shapes: [[5, 7], [5, 7]], specials: [nan, inf]}
    skip: {one_operand_is_subnormal: the other elements would hide it}
    args: {x: "$(tensors[0])", y: "$(tensors[1])"}
  - set: brief_operands
    let:
      trials: [subnormal, float64]
      shapes: {usual: [[5, 7], [5, 7]], empty: [[2, 0], [2, 0]], zero_dim: [[], [3]], rank_5: [[2, 1, 3, 2, 3], [3]], long: [[259, 3], [3]]}
    args: {x: "$(operands[0])", y: "$(operands[1])"}
scenarios:
  crossed:
    pairwise: true
    matrix:
      dtype: [bfloat16, float32, complex64]
      layout: [contiguous, transposed, stepped]
      call:
        vectors: [[35], [35], -1]
        columns: [[3, 3], [3, 3], 0]
        broadcast: [[2, 3, 5], [3, 1], -2]
    args:
      x: {shape: "$(call[0])", dtype: $dtype, layout: $layout, values: small}
      y: {shape: "$(call[1])", dtype: $dtype, values: small}
      dim: $(call[2])
  do_not_fit:
    args: {x: {shape: [3]}, y: {shape: [4]}}
    raises: the sizes that are summed over must be equal
  dims_of_one:
    doc: The summed dim may have one element, or be broadcast.
    sample: 8
    matrix: {shape: [[1, 4], [4, 1], [4, 4]], other_shape: [[4, 1], [1, 4]], dim: [0, -1], dtype: [float16, float32]}
    args: {x: {shape: $shape, dtype: $dtype, values: small}, y: {shape: $other_shape, dtype: $dtype, values: small}, dim: $dim}
