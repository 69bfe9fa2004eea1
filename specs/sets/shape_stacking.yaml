format: 1
set: shape_stacking
doc: Operands of one shape in the list `tensors`, for an operator that joins them along a dim of its own choice.
scenarios:
  layouts_and_values:
    sample: 6
    matrix: {shape: [[67], [5, 67], [3, 4, 5], [2, 1, 3, 2, 3]], layout: [transposed, stepped, offset], dtype: [int64, bfloat16, float32, float64]}
    args: {tensors: [{shape: $shape, dtype: $dtype, values: special}, {shape: $shape, dtype: $dtype, layout: $layout, values: wide}]}
  three_operands:
    matrix: {shape: [[1], [4], [3, 1], [2, 3, 4]]}
    args: {tensors: [{shape: $shape}, {shape: $shape}, {shape: $shape}]}
  one_order_of_dims:
    doc: A kernel may then walk the storages side by side, and forget the order of the result.
    matrix: {layout: [transposed, permuted, channels_last]}
    args: {tensors: "$([{'shape': [2, 3, 4, 5], 'layout': layout}] * 3)"}
    unspecified: {kind: stride, reason: Devices differ in whether the result follows its operands.}
