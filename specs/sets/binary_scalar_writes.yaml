format: 1
set: binary_scalar_writes
doc: The in-place and `out=` forms, where `other` is a Python number.
let:
  dtypes: [int64, float32]
  self_values: mixed
  result_dtype: $dtype
scenarios:
  scalar_in_place:
    in_place: true
    matrix: {dtype: $dtypes, layout: [contiguous, transposed, stepped]}
    args:
      self: {shape: [3, 7], dtype: $dtype, values: $self_values, layout: $layout}
      other: 2
    expect: {view_of: self}
  scalar_out:
    matrix: {dtype: $dtypes, out_layout: [contiguous, transposed, stepped]}
    args:
      self: {shape: [3, 7], dtype: $dtype, values: $self_values}
      other: 2
      out: {shape: [3, 7], dtype: $result_dtype, layout: $out_layout}
    expect: {view_of: out}
