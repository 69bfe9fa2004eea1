format: 1
set: comparison_order
doc: A comparison by size. With a NaN it is false, so none is the negation of another.
use:
  - {set: comparison, let: {dtypes: [bool, real]}}
scenarios:
  nan_is_unordered:
    matrix: {dtype: float32}
    args:
      self: {data: [nan, 1, nan], dtype: $dtype}
      other: {data: [1, nan, nan], dtype: $dtype}
    expect: [false, false, false]
  complex_numbers:
    matrix: {dtype: complex64, form: [tensor, scalar]}
    let: {tensor: {shape: [3], dtype: $dtype}}
    args:
      self: {shape: [3], dtype: $dtype}
      other: $(1 if form == 'scalar' else tensor)
    raises: complex numbers have no order
