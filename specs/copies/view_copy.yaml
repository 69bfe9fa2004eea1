format: 1
op: view_copy
signature:
  - view_copy(Tensor self, SymInt[] size) -> Tensor
  - view_copy.dtype(Tensor self, ScalarType dtype) -> Tensor
doc: As view, for any strides, but the result is a contiguous copy.
use:
  - {set: view_copy, args: {size: "$([1] + shape[::-1])"}}
  - shape_ranks
scenarios:
  works_out_one_size:
    args: {self: {data: [[1, 2, 3], [4, 5, 6]]}, size: [-1, 2]}
    expect: [[1, 2], [3, 4], [5, 6]]
  bits_as_another_dtype:
    matrix: {to_dtype: [uint8, int16, int32, int64]}
    args: {self: {shape: [3, 4]}, dtype: $to_dtype}
  count_differs:
    matrix: {size: [[5], [4, -1], [-1, -1]]}
    args: {self: {shape: [2, 3]}, size: $size}
    raises: the number of elements must stay the same
