format: 1
op: max_pool1d_with_indices
signature:
  - max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=[0], int[1] dilation=[1], bool ceil_mode=False) -> (Tensor, Tensor)
doc: The maximum of each window along the last dim, and its first position.
unspecified:
  - {kind: stride, reason: It follows from the 2-D operator that torch calls.}
search:
  where: all(tensor(padding) == 0) or all(tensor(dilation) <= tensor(shape(self)[-1:]))
  reason: Where a window holds only padding, torch's index lies outside the input.
use:
  - {set: pooling_dilated, sample: 8, let: {dims: 1}}
  - set: brief_operands
    let: {trials: [subnormal, int64], shapes: {usual: [[2, 262]]}}
    args: {self: "$(operands[0])", kernel_size: [2]}
scenarios:
  windows:
    sample: 16
    matrix: {dtype: floating, layout: [contiguous, transposed, stepped], batch: [[], [2]], values: [small, mixed], kernel: [2, 3], step: [[], [1], [4]], pad: [0, 1], ceil_mode: [false, true]}
    args: {self: {shape: "$(batch + [3, 23])", dtype: $dtype, layout: $layout, values: $values}, kernel_size: [$kernel], stride: $step, padding: [$pad], ceil_mode: $ceil_mode}
  special_values:
    args: {self: {data: [[-inf, -inf, -inf, 1, nan, inf, -3, -3, -4]]}, kernel_size: [3]}
  empty_batch:
    args: {self: {shape: [0, 2, 6]}, kernel_size: [2]}
  negative_zero:
    args: {self: {data: [[-0.0, -1, -2, -0.0]]}, kernel_size: [2]}
  too_few_dims:
    args: {self: {shape: [4]}, kernel_size: [2]}
    raises: the input has 2 or 3 dims
