format: 1
op: permute_copy
signature:
  - permute_copy(Tensor self, int[] dims) -> Tensor
doc: As permute, but the result is a contiguous copy.
use:
  - set: view_copy
    matrix: {order: [reversed, rotated]}
    args: {dims: "$(range(len(shape))[::-1] if order == 'reversed' else range(len(shape))[1:] + range(len(shape))[:1])"}
  - shape_permute
scenarios:
  every_order:
    matrix: {dims: [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [-1, -3, -2], [2, 1, 0]]}
    args: {self: {shape: [3, 3, 3]}, dims: $dims}
  not_a_permutation:
    matrix: {dims: [[0, 1, 1], [1, 0], [3, 1, 2]]}
    args: {self: {shape: [2, 3, 4]}, dims: $dims}
    raises: every dim must be named once
