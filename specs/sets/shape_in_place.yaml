format: 1
set: shape_in_place
doc: The in-place form of an operator that writes into `self`. The spec adds the other arguments.
let:
  dtypes: [bool, int32, bfloat16, float32]
scenarios:
  in_place:
    doc: Writes go through the strides of `self`, and leave the storage around it alone.
    in_place: true
    matrix: {dtype: $dtypes, layout: writable}
    let: {shape: [3, 4, 5], values: mixed}
    args:
      self: {shape: $shape, dtype: $dtype, layout: $layout}
    expect: {view_of: self, shape: $shape, dtype: $dtype}
  in_place_on_expanded:
    in_place: true
    let: {dtype: float32, shape: [3, 4, 5], values: mixed, layout: contiguous}
    args:
      self: {shape: $shape, layout: expanded}
    raises: several elements of self share one place in memory
