format: 1
op: native_channel_shuffle
signature:
  - native_channel_shuffle(Tensor self, SymInt groups) -> Tensor
doc: Another name for channel_shuffle, for which a port may have a kernel of its own.
unspecified:
  - {kind: stride, where: not is_dense(self), reason: torch keeps channels-last on a CPU but not on every device.}
scenarios:
  groups:
    sample: 12
    matrix: {groups: [1, 2, 3, 6], dtype: [int32, float16, float32], layout: [contiguous, transposed, channels_last], rest: [[5], [2, 3]]}
    args: {self: {shape: "$([2, 6] + rest)", dtype: $dtype, layout: $layout}, groups: $groups}
