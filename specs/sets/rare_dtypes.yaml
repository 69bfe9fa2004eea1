format: 1
set: rare_dtypes
doc: A tensor `self` of a dtype that torch has in a few operators only.
let:
  dtypes: [uint16, uint64, float8_e4m3fn]
scenarios:
  rare_dtypes:
    doc: The highest bit of an unsigned integer is no sign.
    matrix: {dtype: $dtypes}
    args: {self: {shape: [3, 19], dtype: $dtype, values: wide}}
