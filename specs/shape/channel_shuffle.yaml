format: 1
op: channel_shuffle
signature:
  - channel_shuffle(Tensor self, SymInt groups) -> Tensor
doc: Takes one channel from each of `groups` runs in turn.
unspecified:
  - {kind: stride, where: not is_dense(self), reason: torch keeps channels-last on a CPU but not on every device.}
use:
  - set: crossed
    let: {ranks: [3, 4, 5], sizes: nonempty}
    matrix: {groups: [1, 2, 5, 7]}
    where: shape[1] % groups == 0
    args: {groups: $groups}
  - {set: every_value, args: {groups: 2}}
scenarios:
  example:
    args: {self: {shape: [1, 6, 1], values: arange}, groups: 2}
    expect: {data: [0, 3, 1, 4, 2, 5], shape: [1, 6, 1]}
  groups_do_not_divide:
    args: {self: {shape: [1, 6, 1]}, groups: 4}
    raises: groups must divide the channels
  empty_batch:
    args: {self: {shape: [0, 6, 2]}, groups: 2}
    unspecified: {kind: alias, reason: torch returns its input if that is empty.}
  many_groups:
    matrix: {groups: [8, 32]}
    args: {self: {shape: [2, 96, 2, 3]}, groups: $groups}
  groups_that_split_a_pack:
    doc: Where channels are packed in fours or eights, each count of groups has a kernel, and a group may end inside a pack.
    pairwise: true
    matrix: {groups: [2, 3, 4, 8], each: [2, 4, 6, 8, 29, 58], dtype: [float16, float32], batch: [1, 2]}
    args: {self: {shape: [$batch, $(groups * each), 2, 3], dtype: $dtype}, groups: $groups}
