format: 1
op: sign
signature:
  - sign(Tensor self) -> Tensor
  - sign.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - sign_(Tensor(a!) self) -> Tensor(a!)
doc: -1, 0 or 1, in the input's dtype. Unlike NumPy's, it is 0 for NaN.
laws:
  three_values: (out == -1) | (out == 0) | (out == 1)
use:
  - {set: unary_same_dtype, let: {dtypes: [bool, real]}}
scenarios:
  example:
    matrix: {dtype: float32}
    args: {self: {data: [-2.5, 0, subnormal, inf], dtype: $dtype}}
    expect: [-1, 0, 1, 1]
  nan_has_no_sign:
    matrix: {dtype: floating}
    args: {self: {data: [nan], dtype: $dtype}}
    expect: [0]
  complex_numbers:
    matrix: {dtype: complex64}
    args: {self: {shape: [3], dtype: $dtype}}
    raises: complex numbers have no sign; sgn gives their direction
