format: 1
op: view_as_complex_copy
signature:
  - view_as_complex_copy(Tensor self) -> Tensor
doc: Complex numbers from the pairs along the last dim.
search: {vary: [dtypes, values], reason: "Most layouts have no such view."}
use:
  - set: brief_operands
    let:
      trials: [special_float32, special_float64]
      shapes: {usual: [[35, 2]], rank_5: [[2, 1, 3, 2, 2]], long: [[259, 2]]}
    args: {self: "$(operands[0])"}
scenarios:
  shapes:
    sample: 8
    matrix: {shape: [[2], [35, 2], [3, 4, 2], [0, 2]], dtype: [float32, float64]}
    args: {self: {shape: $shape, dtype: $dtype}}
  slice:
    args: {self: {shape: [5, 2], strides: [4, 1], offset: 2}}
  no_pairs:
    args: {self: {shape: [2, 3]}}
    raises: the last dim must have the size 2
