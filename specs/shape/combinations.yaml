format: 1
op: combinations
signature:
  - combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor
doc: A row for each choice of `r` elements, in the order of itertools.
unspecified:
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [dtypes, layouts, values], reason: "The result grows with a power of the length."}
use:
  - set: brief_operands
    let: {trials: [special_float32, special_float64], shapes: {usual: [[35]]}}
    args: {self: "$(operands[0])"}
scenarios:
  choices:
    sample: 16
    matrix: {length: [0, 1, 4, 9], r: [0, 1, 2, 3, 5], again: [false, true], dtype: [int64, float32, float64], layout: [contiguous, stepped]}
    where: r < 5 or length < 9
    args: {self: {shape: [$length], dtype: $dtype, layout: $layout, values: wide}, r: $r, with_replacement: $again}
  matrix:
    args: {self: {shape: [2, 2]}}
    raises: the input must be a vector
