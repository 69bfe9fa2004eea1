format: 1
op: empty_like
signature:
  - empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
  - empty_like.out(Tensor self, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
doc: A new, uninitialised tensor with the shape, dtype, device and order of dims of `self`.
unspecified:
  - {kind: value, reason: The memory is not initialised.}
scenarios:
  example:
    args: {self: {shape: [2, 3], dtype: int16, layout: transposed}}
    expect: {shape: [2, 3], dtype: int16, strides: [1, 2], view_of: nothing}
use:
  - set: factory_like
    skip: {vector_tails: Nothing is written., values_of_self_are_ignored: No value is compared.}
  - set: factory_options
    let: {inferred: int16}
    args: {self: {shape: [2, 3], dtype: int16}}
  - set: crossed
    matrix: {memory_format: [null, contiguous_format, channels_last]}
    where: memory_format != 'channels_last' or rank == 4
    args: {memory_format: $memory_format}
