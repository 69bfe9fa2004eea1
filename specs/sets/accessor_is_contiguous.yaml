format: 1
set: accessor_is_contiguous
doc: All cases of is_contiguous, and so of sym_is_contiguous.
use:
  - accessor_tensors
  - set: accessor_tensors
    prefix: formats_
    matrix: {format: &formats [contiguous_format, channels_last, channels_last_3d]}
    args: {memory_format: $format}
    # torch calls every empty tensor contiguous, but looks at its strides for the other formats.
    where: format == 'contiguous_format' or 0 not in shape
  - {set: crossed, let: {sizes: short}}
  - set: crossed
    prefix: formats_
    let: {sizes: nonempty}
    matrix: {format: *formats}
    args: {memory_format: $format}
scenarios:
  examples:
    matrix:
      view:
        row_major: {shape: [2, 3], strides: [3, 1], offset: 0, answer: true}
        at_an_offset: {shape: [2, 3], strides: [3, 1], offset: 4, answer: true}
        column_major: {shape: [2, 3], strides: [1, 2], offset: 0, answer: false}
        gaps_between_rows: {shape: [2, 3], strides: [4, 1], offset: 0, answer: false}
        rows_overlap: {shape: [2, 3], strides: [2, 1], offset: 0, answer: false}
        transposed_row: {shape: [3, 1], strides: [1, 3], offset: 0, answer: true}
        column_of_a_matrix: {shape: [3, 1], strides: [4, 1], offset: 0, answer: false}
        empty: {shape: [0, 3], strides: [1, 5], offset: 0, answer: true}
    args: {self: {shape: $view.shape, strides: $view.strides, offset: $view.offset}}
    expect: $view.answer
  each_format:
    doc: With one channel or one pixel, a tensor is in two formats at once.
    matrix:
      shape:
        - [3, 4, 5]
        - [2, 3, 4, 5]
        - [1, 3, 4, 5]
        - [2, 1, 4, 5]
        - [2, 3, 1, 1]
        - [2, 3, 1, 5]
        - [1, 1, 1, 1]
        - [2, 3, 4, 5, 2]
        - [2, 1, 4, 5, 2]
        - [2, 3, 1, 1, 1]
        - [2, 3, 1, 4, 5]
      layout: [contiguous, channels_last, transposed]
      format: *formats
    args: {self: {shape: $shape, layout: $layout}, memory_format: $format}
  channels_last_without_a_batch:
    doc: The formats have a fixed rank.
    matrix: {format: *formats}
    args: {self: {shape: [3, 4, 5], layout: permuted}, memory_format: $format}
    expect: false
  one_stride_changed:
    doc: Every dim is looked at, unless its size is 1. The offset never is.
    matrix:
      dense:
        contiguous_format: {format: contiguous_format, shape: [2, 3, 2, 1, 2, 2], strides: [24, 8, 4, 4, 2, 1]}
        channels_last: {format: channels_last, shape: [2, 3, 2, 2], strides: [12, 1, 6, 3]}
        channels_last_one_row: {format: channels_last, shape: [1, 3, 1, 2], strides: [6, 1, 6, 3]}
        channels_last_3d: {format: channels_last_3d, shape: [2, 3, 2, 2, 2], strides: [24, 1, 12, 6, 3]}
        channels_last_3d_one_plane: {format: channels_last_3d, shape: [1, 3, 1, 2, 2], strides: [12, 1, 12, 6, 3]}
      changed: [0, 1, 2, 3, 4, 5]
      factor: [0, 1, 2]
    where: changed < len(dense.shape) and (factor != 1 or changed == 0)
    let:
      steps: $([dense.strides[d] * (factor if d == changed else 1) for d in range(len(dense.shape))])
    args: {self: {shape: $dense.shape, strides: $steps, offset: 2}, memory_format: $dense.format}
    expect: $(factor == 1 or dense.shape[changed] == 1)
