format: 1
op: linalg_matmul
signature:
  - linalg_matmul(Tensor self, Tensor other) -> Tensor
doc: Another name for matmul, for which a port may have a kernel of its own.
tolerance:
  ulps: {default: 6, float16: 1, bfloat16: 1}
  scale: magnitudes
  reason: The order of the additions and FMA are free. Half types add in float32 and round once.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients:
  tolerance:
    - {ulps: 16, scale: largest, where: "dtype(out[0]) in ['float16', 'bfloat16']", reason: torch rounds each product before it sums over a broadcast batch.}
use:
  - {set: crossed_matrix, sample: 16, let: {batches: [[], [3]]}, rename: {mat2: other}, where: not long, skip: {sliced_crossed: &usual matmul has it, tiny_crossed: *usual, vast_crossed: *usual}}
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, subnormal, float32, float64, int64]
      shapes: {usual: [[5, 7], [7, 3]], rank_5: [[2, 1, 3, 2, 3], [3, 2]]}
    args: {self: "$(operands[0])", other: "$(operands[1])"}
scenarios:
  ranks:
    matrix: {shapes: {vectors: [[5], [5]], vector_first: [[5], [2, 5, 3]], vector_last: [[2, 3, 5], [5]], broadcast: [[2, 1, 3, 5], [4, 5, 2]]}}
    args: {self: {shape: "$(shapes[0])", values: small}, other: {shape: "$(shapes[1])", values: small}}
  do_not_fit:
    args: {self: {shape: [2, 3]}, other: {shape: [4, 2]}}
    raises: the sizes that are summed over must be equal
