format: 1
set: unary_special
doc: A special function of a real number, with its `out=` form. Bools and integers are computed as float32.
let:
  dtypes: [bool, real]
  domain: null
use:
  - {set: unary, let: {dtypes: $dtypes, domain: $domain}}
  - {set: unary_floating, where: "dtype in dtypes or 'real' in dtypes"}
  - {set: unary_out, let: {dtypes: [float32, float64], domain: $domain}}
scenarios:
  complex_numbers:
    args: {self: {shape: [3], dtype: complex64}}
    raises: the input must be real
