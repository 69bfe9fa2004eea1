format: 1
op: zeros_like
signature:
  - zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
  - zeros_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
doc: A new tensor of positive zeros, with the shape, dtype, device and order of dims of `self`.
laws:
  all_zero: out == 0
scenarios:
  example:
    args: {self: {data: [[4, -5, 6], [7, 8, -9]], dtype: int16, layout: transposed}}
    expect: {data: [[0, 0, 0], [0, 0, 0]], dtype: int16, strides: [1, 2], view_of: nothing}
use:
  - crossed_out
  - factory_like
  - set: factory_options
    let: {data: 0, inferred: int16}
    args: {self: {shape: [2, 3], dtype: int16}}
  - set: crossed
    matrix: {memory_format: [null, contiguous_format, channels_last]}
    where: memory_format != 'channels_last' or rank == 4
    args: {memory_format: $memory_format}
  - large
