format: 1
op: view
signature:
  - view(Tensor(a) self, SymInt[] size) -> Tensor(a)
  - view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)
doc: >-
  The same elements in row-major order under another shape, without copying. One size may be -1,
  and is worked out. Where no strides can express the shape, the call is refused.
laws:
  same_elements: overload == 'dtype' or equal(ravel(out), ravel(self))
use:
  - set: shape
    skip: {vector_tails: a view moves no data}
    args: {size: '$([1] + shape)'}
  - set: crossed
    matrix: {to: [flat, new_dim]}
    where: to == 'new_dim' or layout in ['contiguous', 'offset', 'stepped']
    args: {size: "$([-1] if to == 'flat' else shape[:1] + [1] + shape[1:])"}
  - shape_ranks
scenarios:
  works_out_one_size:
    args: {self: {data: [[1, 2, 3], [4, 5, 6]]}, size: [-1, 2]}
    expect: {data: [[1, 2], [3, 4], [5, 6]], view_of: self}
  sizes:
    matrix:
      dtype: [uint8, float32]
      size: [[24], [-1], [6, 4], [4, 6], [4, 3, 2], [-1, 8], [2, -1, 2], [24, -1], [1, 2, 1, 2, 3, 2, 1]]
      layout: [contiguous, offset, stepped]
    args: {self: {shape: [2, 3, 4], dtype: $dtype, layout: $layout}, size: $size}
  strides_allow_it:
    doc: A dim can always be split, and neighbours merge if one's stride spans the other.
    matrix:
      call:
        split_transposed: {layout: transposed, size: [2, 2, 2, 3, 2]}
        merge_permuted: {layout: permuted, size: [2, 24]}
        merge_padded: {layout: padded, size: [8, 6]}
        split_padded: {layout: padded, size: [2, 4, 2, 3]}
        merge_expanded: {layout: expanded, size: [2, -1]}
    args: &call {self: {shape: [2, 4, 6], layout: $call.layout}, size: $call.size}
    expect: {view_of: self}
  channels_last_merges_height_and_width:
    args: {self: {shape: [2, 3, 4, 5], layout: channels_last}, size: [2, 3, 20]}
    expect: {strides: [60, 1, 3], view_of: self}
  size_one_dims_do_not_count:
    args: {self: {shape: [2, 1, 3], strides: [3, 50, 1]}, size: [6]}
    expect: {strides: [1], view_of: self}
  one_element:
    matrix: {shape: [[], [1], [1, 1]], size: [[], [1], [-1], [1, -1, 1]]}
    args: &sized {self: {shape: $shape}, size: $size}
  no_elements:
    doc: A size of 0 is a size, and does not copy that of the input.
    matrix: {shape: [[0], [2, 0, 3]], size: [[0], [-1], [0, 5], [5, 0, 7], [3, -1]]}
    args: *sized
  needs_a_copy:
    matrix:
      call:
        transposed: {layout: transposed, size: [2, 24]}
        permuted: {layout: permuted, size: [8, 6]}
        padded: {layout: padded, size: [-1]}
        expanded: {layout: expanded, size: [8, 6]}
    args: *call
    raises: no strides can express the shape
  count_differs:
    matrix: {shape: [[2, 3]], size: [[], [5], [7], [2, 2], [4, -1], [0, 3], [0, -1]]}
    args: *sized
    raises: the number of elements must stay the same
  size_cannot_be_worked_out:
    matrix: {shape: [[1], [0]], size: [[-1, -1], [0, -1]]}
    args: *sized
    raises: only one size can be -1, and not beside a 0
  negative_size:
    matrix: {shape: [[2, 3]], size: [[-2, 3], [-2, -3]]}
    args: *sized
    raises: sizes other than -1 cannot be negative
  as_another_dtype:
    doc: The bytes stay as they are, so the last dim grows or shrinks with the size of an element.
    pairwise: true
    matrix: {dtype: [int16, float32, complex64], to_dtype: [uint8, int32, int64], start: [0, 8]}
    args: {self: {shape: [3, 4], dtype: $dtype, strides: [8, 1], offset: $start}, dtype: $to_dtype}
    expect: {dtype: $to_dtype, view_of: self}
  joins_the_pixels:
    doc: Ports that pack the channels must reorder unless the channels stay as they are.
    matrix: {size: [[2, 8, -1], [2, -1], [2, -1, 5], [-1, 3, 5], [2, 2, 4, 3, 5], [2, 8, 5, 3]], dtype: [float16, float32]}
    args: {self: {shape: [2, 8, 3, 5], dtype: $dtype}, size: $size}
