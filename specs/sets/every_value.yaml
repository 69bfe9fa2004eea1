format: 1
set: every_value
doc: A tensor `self` for an operator that moves elements about, or looks at each exactly.
let:
  dtypes: all
  sizes: [3, 4, 5]
scenarios:
  every_value:
    doc: No element may pass through another type, which would round it or lose a NaN or a sign.
    matrix: {dtype: $dtypes, values: [wide, special]}
    args: {self: {shape: $sizes, dtype: $dtype, values: $values}}
