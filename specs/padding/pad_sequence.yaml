format: 1
op: pad_sequence
signature:
  - pad_sequence(Tensor[] sequences, bool batch_first=False, float padding_value=0., str padding_side="right") -> Tensor
doc: Stacks sequences of different lengths, padded on one side to the longest.
use:
  - set: brief_operands
    let:
      trials: [special_float32, special_float64, stepped, offset]
      shapes: {usual: [[35, 2], [3, 2]], rank_5: [[2, 1, 3, 2, 3], [1, 1, 3, 2, 3]]}
    args: {sequences: $operands}
scenarios:
  sequences:
    sample: 16
    matrix: {lengths: [[3], [2, 5, 1], [0, 35]], rest: [[], [3], [2, 2]], dtype: [int64, float16, float32, float64], first: [false, true], side: [right, left], value: [0, -3]}
    args: {sequences: "$([{'shape': [n] + rest, 'dtype': dtype, 'values': 'wide'} for n in lengths])", batch_first: $first, padding_value: $value, padding_side: $side}
  unknown_side:
    args: {sequences: [{shape: [3]}], padding_side: both}
    raises: the side is left or right
  batches_of_labels:
    doc: A batch may hold more sequences than one launch takes, and the longest need not come first.
    matrix: {count: [3, 35], batch_first: [false, true], side: [left, right]}
    args:
      sequences: "$([{'shape': [n * 3 % 7 + 1], 'dtype': 'int64'} for n in range(count)])"
      batch_first: $batch_first
      padding_value: -100
      padding_side: $side
