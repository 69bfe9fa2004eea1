format: 1
op: clone
signature:
  - clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor
  - clone.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
doc: >-
  A copy in new memory. Unless `memory_format` says otherwise, its dims lie in the same order in
  memory as those of `self`, without gaps.
laws:
  same_elements: equal(out, self)
use:
  - crossed_out
  - shape
  - shape_memory_format
  - {set: shape_out, args: {self: {shape: [3, 4], dtype: $dtype}}}
  - set: crossed
    matrix: {memory_format: [null, contiguous_format, channels_last]}
    where: memory_format != 'channels_last' or rank == 4
    args: {memory_format: $memory_format}
  - large
  - huge
  - shape_column_major
  - past_2_20
scenarios:
  closes_gaps_and_keeps_the_order:
    args: {self: {shape: [2, 3], strides: [2, 8], offset: 1}}
    twice: true
    expect: {strides: [1, 2], offset: 0, view_of: nothing}
