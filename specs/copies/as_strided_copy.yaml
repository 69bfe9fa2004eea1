format: 1
op: as_strided_copy
signature:
  - as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor
doc: As as_strided, but the result is a contiguous copy.
use:
  - {set: view_copy, args: {size: "$(shape[::-1])", stride: "$(strides(self)[::-1])"}}
scenarios:
  views:
    doc: The offset counts from the start of the storage, and is that of `self` unless given.
    matrix:
      view: {gaps: [[2, 3], [9, 2]], overlapping: [[4, 4], [2, 1]], repeated: [[3, 30], [1, 0]], scalar: [[], []]}
      storage_offset: [null, 0, 17]
    args: {self: {shape: [40], offset: 2}, size: "$(view[0])", stride: "$(view[1])", storage_offset: $storage_offset}
  past_the_storage:
    args: {self: {shape: [6]}, size: [2, 2], stride: [5, 1]}
    raises: the view reaches past the end of the storage
  reads_the_storage_and_not_the_elements:
    args: {self: {shape: [4, 6], layout: transposed}, size: [3, 2], stride: [5, 1]}
