format: 1
op: broadcast_tensors
signature:
  - broadcast_tensors(Tensor[] tensors) -> Tensor[]
doc: Views of the tensors, each expanded to the shape that they broadcast to.
use:
  - set: brief_operands
    let:
      trials: [special_float32, special_float64, stepped, offset]
      shapes: {usual: [[67], [2, 1]], rank_5: [[2, 1, 3, 2, 3], [3]]}
    args: {tensors: $operands}
scenarios:
  shapes:
    matrix: {shapes: {rows: [[3, 1], [4], []], equal: [[2, 2], [2, 2]], one: [[5]], empty: [[0, 1], [1, 3]]}, dtype: [bool, float32]}
    args: {tensors: "$([{'shape': sizes, 'dtype': dtype if len(sizes) != 1 else 'int64'} for sizes in shapes])"}
  do_not_broadcast:
    args: {tensors: [{shape: [3]}, {shape: [2]}]}
    raises: paired sizes must be equal, or one of them 1
  four_ranks:
    args: {tensors: [{shape: []}, {shape: [4]}, {shape: [2, 1, 1]}, {shape: [3, 1]}]}
