format: 1
set: shape_column_major
doc: A tensor `self` whose dims lie in reverse order, as Fortran has them. No named layout does that from rank 3.
scenarios:
  column_major:
    let: {shape: [3, 4, 5], dtype: float32}
    args: {self: {shape: $shape, strides: [1, 3, 12]}}
