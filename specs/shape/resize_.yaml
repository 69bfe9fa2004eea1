format: 1
op: resize_
signature: resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor(a!)
doc: >-
  Gives `self` a new shape and dense strides over the same storage, from the same offset. The
  storage grows if it must and keeps its contents. With the shape unchanged, the strides stay too.
unspecified:
  - kind: value
    where: reshape(range(numel(out)), size) >= numel(self)
    reason: New memory is not initialised.
laws:
  has_the_size: shape(out) == size
search:
  where: prod(size) <= numel(self)
  reason: New elements hold whatever was in the memory.
use:
  - set: shape
    skip: {vector_tails: it moves no data}
    where: layout != 'expanded'   # the storage would grow
    args: {size: [$(prod(shape))]}
  - set: crossed
    let: {layouts: writable}
    matrix: {to: [flat, reversed]}
    args: {size: "$([int(prod(shape))] if to == 'flat' else shape[::-1])"}
scenarios:
  shrinking_keeps_the_first_elements:
    doc: In the order of storage. It does not crop each dim.
    args: {self: {data: [[1, 2, 3], [4, 5, 6]]}, size: [2, 2]}
    expect: {data: [[1, 2], [3, 4]], view_of: self}
  smaller_or_as_large:
    matrix:
      size: [[], [0], [2, 0], [5], [3, 2], [4, 3], [2, 1, 3, 2]]
      layout: [contiguous, transposed, stepped, offset]
    args: {self: {shape: [3, 4], layout: $layout}, size: $size}
  growing_keeps_the_old_elements:
    matrix:
      dtype: [uint8, float32, complex128]
      shape: [[], [0], [2, 3]]
      size: [[7], [3, 4], [1031]]
      layout: [contiguous, offset]
    args: {self: {shape: $shape, dtype: $dtype, layout: $layout}, size: $size}
  same_size_keeps_the_strides:
    matrix: {layout: all}
    args: {self: {shape: [2, 3, 4], layout: $layout}, size: [2, 3, 4]}
    laws:
      untouched: equal(out, self) and strides(out) == strides(self)
  memory_format:
    matrix:
      call:
        contiguous: {size: [2, 3, 2, 2], format: contiguous_format}
        channels_last: {size: [2, 3, 2, 2], format: channels_last}
        channels_last_3d: {size: [1, 3, 2, 2, 2], format: channels_last_3d}
      shape: [[30], [2, 3, 2, 2]]
    args: {self: {shape: $shape}, size: $call.size, memory_format: $call.format}
  memory_format_of_another_rank:
    args: {self: {shape: [6]}, size: [2, 3], memory_format: channels_last}
    raises: channels_last needs rank 4
  no_format_to_preserve:
    args: {self: {shape: [6]}, size: [2, 3], memory_format: preserve_format}
    raises: a new shape has no format to preserve
  negative_size:
    matrix: {size: [[-1], [2, -3]]}
    args: {self: {shape: [6]}, size: $size}
    raises: sizes cannot be negative
