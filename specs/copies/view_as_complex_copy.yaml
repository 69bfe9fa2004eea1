format: 1
op: view_as_complex_copy
signature:
  - view_as_complex_copy(Tensor self) -> Tensor
doc: Complex numbers from the pairs along the last dim.
search: {vary: [dtypes, values], reason: "Most layouts have no such view."}
scenarios:
  shapes:
    sample: 8
    matrix: {shape: [[2], [35, 2], [3, 4, 2], [0, 2]], dtype: [float32, float64]}
    args: {self: {shape: $shape, dtype: $dtype}}
