format: 1
op: native_channel_shuffle
signature:
  - native_channel_shuffle(Tensor self, SymInt groups) -> Tensor
doc: Another name for channel_shuffle, for which a port may have a kernel of its own.
unspecified:
  - {kind: stride, where: not is_dense(self), reason: torch keeps channels-last on a CPU but not on every device.}
use:
  - set: brief_operands
    let:
      trials: [int64, special_float32, special_float64, offset]
      shapes: {usual: [[2, 6, 7]], empty: [[0, 4, 3]], rank_5: [[2, 4, 3, 2, 3]], long: [[2, 6, 23]]}
    args: {self: "$(operands[0])", groups: 2}
scenarios:
  groups:
    sample: 12
    matrix: {groups: [1, 2, 3, 6], dtype: [int32, float16, float32], layout: [contiguous, transposed, channels_last], rest: [[5], [2, 3]]}
    args: {self: {shape: "$([2, 6] + rest)", dtype: $dtype, layout: $layout}, groups: $groups}
  unequal_groups:
    args: {self: {shape: [2, 5, 3]}, groups: 2}
    raises: groups must divide the channels
