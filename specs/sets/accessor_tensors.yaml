format: 1
set: accessor_tensors
doc: Tensors of every geometry, for operators that only describe one. Each scenario names its `shape`.
scenarios:
  ranks:
    matrix:
      shape: [[], [5], [2, 3], [2, 3, 4], [3, 4, 5, 6], [2, 3, 4, 5, 6], [3, 2, 1, 4, 2, 5], [2, 3, 1, 2, 4, 1, 2, 5, 3]]
    args: {self: {shape: $shape}}
  highest_rank:
    let: {shape: [2, 1, 1, 1, 1, 1, 1, 1, 3, 1, 1, 1, 1, 1, 1, 5]}
    args: {self: {shape: $shape}}
  size_one_dims:
    matrix: {shape: [[1], [1, 1], [1, 4], [4, 1], [3, 1, 2], [1, 3, 1, 1]]}
    args: {self: {shape: $shape}}
  empty:
    matrix: {shape: [[0], [0, 3], [3, 0], [2, 0, 4], [3, 2, 2, 0]], layout: [contiguous, transposed]}
    args: {self: {shape: $shape, layout: $layout}}
  dtypes:
    doc: Everything counts elements, not bytes, and a complex number is one element.
    matrix:
      dtype: all
      view:
        zero_dim: {shape: [], layout: offset}
        dense: {shape: [2, 3], layout: contiguous}
        strided: {shape: [3], layout: stepped}
    let: {shape: $view.shape}
    args: {self: {shape: $shape, dtype: $dtype, layout: $view.layout}}
  layouts:
    doc: The answer is about the view, not about its storage.
    matrix: {layout: strided, shape: [[], [5], [3, 4], [2, 3, 4, 5]]}
    args: {self: {shape: $shape, layout: $layout}}
  channels_last_3d:
    let: {shape: [2, 3, 4, 5, 2]}
    args: {self: {shape: $shape, layout: channels_last}}
  odd_strides:
    matrix:
      view:
        overlapping: {shape: [3, 4], strides: [1, 1]}
        one_value: {shape: [3, 4], strides: [0, 0]}
        last_expanded: {shape: [3, 4], strides: [1, 0]}
        reversed_dims: {shape: [3, 4, 2], strides: [1, 3, 12]}
        outer_dims_swapped: {shape: [2, 3, 4], strides: [4, 8, 1]}
        one_element: {shape: [1], strides: [7]}
        one_row: {shape: [1, 4], strides: [9, 1]}
        one_column: {shape: [4, 1], strides: [1, 0]}
        empty_slice: {shape: [0, 3], strides: [10, 2]}
    let: {shape: $view.shape}
    args: &view {self: {shape: $shape, strides: $view.strides, dtype: uint8}}
  long:
    doc: Sizes and strides past 8 and 16 bits.
    matrix: {shape: [[2, 257], [2, 65537]]}
    args: {self: {shape: $shape, dtype: uint8}}
  huge:
    doc: Past what float32, int32, uint32 and float64 hold, with next to no storage.
    matrix:
      view:
        size_past_31_bits: {shape: [0, 2147483649], strides: [2147483649, 1]}
        size_past_32_bits: {shape: [0, 4294967299], strides: [4294967299, 1]}
        size_past_53_bits: {shape: [0, 9007199254740993], strides: [9007199254740993, 1]}
        stride_past_32_bits: {shape: [1, 3], strides: [4294967299, 1]}
        count_past_24_bits: {shape: [4097, 4097], strides: [0, 0]}
        count_past_31_bits: {shape: [46341, 46341], strides: [0, 0]}
        count_past_53_bits: {shape: [94906267, 94906267], strides: [0, 0]}
    let: {shape: $view.shape}
    args: *view
