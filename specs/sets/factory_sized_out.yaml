format: 1
set: factory_sized_out
doc: The `out=` form of a factory that takes `size`.
let:
  dtypes: all
scenarios:
  long_out:
    matrix: {dtype: [int16, float32], layout: [contiguous, transposed]}
    args: {size: [259, 257], out: {shape: [259, 257], dtype: $dtype, layout: $layout, data: 77}}
    expect: {shape: [259, 257], dtype: $dtype, view_of: out}
  out_overlaps_itself:
    doc: All its elements get one value, so nothing is ambiguous.
    args: {size: [3, 4], out: {shape: [3, 4], layout: expanded, data: 77}}
    expect: {shape: [3, 4], view_of: out}
  out_loses_its_elements:
    matrix: {size: [[0], [2, 0]]}
    args: {size: $size, out: {shape: [3]}}
    expect: {shape: $size, dtype: float32}
  out_is_reshaped:
    doc: The same number of elements does not make it the same shape.
    matrix: {before: [[6], [3, 2], [1, 2, 3]]}
    args: {size: [2, 3], out: {shape: $before, data: nan}}
    expect: {shape: [2, 3], strides: [3, 1], view_of: out}
  out_with_negative_size:
    matrix: {size: [[-1], [-2, -3]]}
    args: {size: $size, out: {shape: [6]}}
    raises: sizes cannot be negative
use:
  - set: factory_out
    matrix: {size: [[], [67], [2, 3, 4, 5]]}
    let: {shape: $size, dtypes: $dtypes}
    args: {size: $size}
