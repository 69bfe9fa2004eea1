format: 1
op: contiguous
signature:
  - contiguous(Tensor(a) self, *, MemoryFormat memory_format=0) -> Tensor(a)
doc: "`self` if it already lies in the memory format, and else a copy that does."
use:
  - shape
  - {set: crossed, matrix: {format: [contiguous_format, channels_last]}, where: format != 'channels_last' or rank == 4, args: {memory_format: $format}}
  - shape_column_major
scenarios:
  example:
    matrix: {layout: [offset, transposed]}
    args: {self: {shape: [2, 3], layout: $layout}}
    expect: {strides: [3, 1], view_of: $('self' if layout == 'offset' else 'nothing')}
  format_needs_another_rank:
    args: {self: {shape: [2, 3]}, memory_format: channels_last}
    raises: channels-last needs rank 4
