format: 1
op: linalg_multi_dot
signature:
  - linalg_multi_dot(Tensor[] tensors) -> Tensor
doc: The product of a chain of matrices. The first and the last may be vectors.
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and FMA are free.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
use:
  - set: brief_operands
    let:
      trials: [nan_element, infinite_element, float32, float64, int64, stepped, offset]
      shapes: {usual: [[5, 3], [3, 4], [4, 2]], empty: [[2, 0], [0, 3]], long: [[17, 3], [3, 19]]}
    args: {tensors: $operands}
  - set: brief_operands
    prefix: two_
    let: {trials: [subnormal], shapes: {usual: [[5, 3], [3, 4]]}}
    args: {tensors: $operands}
scenarios:
  chains:
    matrix:
      dtype: [int64, float32, complex64]
      shapes: {two: [[2, 3], [3, 4]], left_first: [[2, 9], [9, 3], [3, 8]], right_first: [[8, 3], [3, 9], [9, 2]], vectors: [[3], [3, 4], [4]], five: [[2, 5], [5, 3], [3, 3], [3, 6], [6]]}
    args: {tensors: "$([{'shape': sizes, 'dtype': dtype, 'values': 'small'} for sizes in shapes])"}
  one_tensor:
    args: {tensors: [{shape: [2, 2]}]}
    raises: it takes at least two tensors
  rows_and_columns:
    doc: A matrix of one row or column keeps the dim that a vector loses.
    matrix: {first: [[3], [1, 3]], last: [[3], [3, 1]]}
    args: {tensors: [{shape: $first, values: small}, {shape: [3, 3], values: small}, {shape: $last, values: small}]}
