format: 1
op: signbit
signature:
  - signbit(Tensor self) -> Tensor
  - signbit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: Whether the sign bit is set, as it is in -0.0 and in a negative NaN.
use:
  - {set: unary, let: {dtypes: [bool, real]}}
  - {set: unary_out, let: {result_dtype: bool, refused_dtypes: [int64]}}
scenarios:
  example:
    matrix: {dtype: floating, length: [5, 67]}
    args: {self: {data: [-0.0, 0, -1, $(-nan), nan], shape: [$length], dtype: $dtype}}
    expect: {data: [true, false, true, true, false], shape: [$length]}
