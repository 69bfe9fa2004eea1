format: 1
set: accessor_storage_offset
doc: All cases of storage_offset, and so of sym_storage_offset.
use:
  - accessor_tensors
  - crossed
scenarios:
  offsets:
    doc: A 0-d or an empty tensor has an offset too.
    matrix: {start: [0, 1, 7, 64, 300], shape: [[], [1], [0], [2, 3]]}
    args: {self: {shape: $shape, offset: $start}}
    expect: $start
  offset_and_layout:
    matrix: {layout: [transposed, permuted, expanded, channels_last], shape: [[2, 3], [2, 3, 4, 5]]}
    args: {self: {shape: $shape, layout: $layout, offset: 11}}
    expect: 11
  far_offset:
    args: {self: {shape: [2], offset: 65539, dtype: uint8}}
    expect: 65539
