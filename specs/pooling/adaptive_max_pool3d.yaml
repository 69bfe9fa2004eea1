format: 1
op: adaptive_max_pool3d
signature:
  - adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor)
doc: As adaptive_max_pool2d, over three spatial dims.
laws:
  indices_point_at_the_values: >
    numel(self) == 0 or equal(out[0], reshape(gather(
      reshape(self, shape(self)[:-3] + [-1]), -1, reshape(out[1], shape(self)[:-3] + [-1])
    ), shape(out[0])))
unspecified:
  - {kind: stride, where: not is_dense(self), reason: Only some of torch's kernels keep channels-last for volumes.}
use:
  - {set: pooling_adaptive, let: {dims: 3}}
  - {set: linear_operand, let: {sizes: [2, 2, 4, 4]}, args: {output_size: [1, 2, 3]}}
scenarios:
  empty_volume:
    args: {self: {shape: [1, 2, 0, 3, 3]}, output_size: [2, 2, 2]}
    raises: the spatial dims must not be empty
  negative_zero_is_kept:
    args: {self: {data: [[[[-0.0, -1]]]]}, output_size: [1, 1, 1]}
  special_values:
    doc: The windows hold -inf alone, one NaN, and ties.
    args: {self: {data: "$([-inf] * 8 + [1, 2, nan, 3, inf, 0, 1, 2] + [3] * 8)", shape: [1, 3, 2, 2, 2]}, output_size: [2, 1, 1]}
