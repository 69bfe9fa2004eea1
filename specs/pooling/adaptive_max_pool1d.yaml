format: 1
op: adaptive_max_pool1d
signature:
  - adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor)
doc: The maximum of each of `output_size` windows along the last dim, and its first position.
unspecified:
  - {kind: stride, reason: It follows from the 2-D operator that torch calls.}
use:
  - set: brief_operands
    let: {trials: [infinite_element, subnormal], shapes: {usual: [[2, 262]]}}
    args: {self: "$(operands[0])", output_size: [131]}
scenarios:
  windows:
    sample: 16
    matrix: {dtype: floating, layout: [contiguous, transposed, stepped], batch: [[], [2]], values: [small, mixed], count: [1, 5, 23, 30]}
    args: {self: {shape: "$(batch + [3, 23])", dtype: $dtype, layout: $layout, values: $values}, output_size: [$count]}
  special_values:
    args: {self: {data: [[-inf, -inf, -inf, 1, nan, inf, -3, -3, -4]]}, output_size: [3]}
  empty_batch:
    args: {self: {shape: [0, 2, 6]}, output_size: [3]}
  negative_zero:
    args: {self: {data: [[-0.0, -1, -2, -0.0]]}, output_size: [2]}
  too_few_dims:
    args: {self: {shape: [4]}, output_size: [2]}
    raises: the input has 2 or 3 dims
  lengths_of_sequences:
    doc: Models pool transposed tokens to one position, or to a count that need not divide their number.
    pairwise: true
    matrix: {resize: [[197, 1], [300, 1], [100, 32], [5, 5], [3, 7], [1, 4]], dtype: [half, float32], layout: [contiguous, transposed]}
    args: {self: {shape: "$([2, 32, resize[0]])", dtype: $dtype, layout: $layout}, output_size: "$(resize[1:])"}
