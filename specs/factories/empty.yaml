format: 1
op: empty
signature:
  - empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
  - empty.out(SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
doc: A new tensor whose elements are not initialised, float32 and contiguous unless asked otherwise.
unspecified:
  - {kind: value, reason: The memory is not initialised.}
scenarios:
  example:
    args: {size: [2, 3]}
    expect: {shape: [2, 3], dtype: float32, strides: [3, 1]}
  contiguous_format:
    matrix: {size: [[], [5], [2, 3, 4, 5], [2, 3, 4, 5, 2]]}
    args: {size: $size, memory_format: contiguous_format}
    expect: {shape: $size, strides: $(contiguous_strides(size))}
  channels_last:
    doc: The shape stays NCHW; only the strides change.
    matrix:
      dtype: all
      size: [[2, 3, 4, 5], [5, 4, 3, 2], [1, 3, 4, 5], [2, 1, 4, 5], [2, 3, 1, 5], [2, 3, 1, 1], [2, 0, 4, 5]]
    where: dtype == 'float32' or size == [2, 3, 4, 5]
    args: {size: $size, dtype: $dtype, memory_format: channels_last}
    expect: {shape: $size, dtype: $dtype, strides: ["$(int(prod(size[1:])))", 1, "$(size[1] * size[3])", "$(size[1])"]}
  channels_last_3d:
    matrix: {dtype: [uint8, float32], size: [[2, 3, 4, 5, 6], [6, 5, 4, 3, 2], [1, 3, 1, 5, 2], [2, 1, 4, 5, 2]]}
    args: {size: $size, dtype: $dtype, memory_format: channels_last_3d}
    expect: {shape: $size, dtype: $dtype}
    laws:
      channels_are_innermost: is_dense(out, [0, 2, 3, 4, 1])
  channels_last_on_a_named_device:
    matrix: {device: [cpu, meta]}
    args: {size: [2, 3, 4, 5], device: $device, memory_format: channels_last}
    expect: {shape: [2, 3, 4, 5], strides: [60, 1, 15, 3], device: $device}
  channels_last_at_another_rank:
    matrix: {format: [channels_last, channels_last_3d], rank: [0, 1, 2, 3, 4, 5, 6]}
    where: rank != (4 if format == 'channels_last' else 5)
    args: {size: "$([2] * rank)", memory_format: $format}
    raises: channels_last needs rank 4, and channels_last_3d rank 5
  preserve_format:
    args: {size: [2, 3], memory_format: preserve_format}
    raises: there is no tensor whose format could be preserved
  out_with_memory_format:
    args: {size: [2, 3, 4, 5], memory_format: channels_last, out: {shape: [2, 3, 4, 5]}}
    raises: "`out` has a format of its own"
use:
  - set: factory_sizes
    skip: {vector_tails: &unwritten Nothing is written., block_edges: *unwritten, very_long: *unwritten}
  - {set: factory_sized_out, let: {dtypes: [bool, int32, float16, float32]}}
  - {set: factory_options, args: {size: [2, 3]}}
  - set: crossed_shapes
    let: {layouts: contiguous}
    args: {size: $shape, dtype: $dtype}
