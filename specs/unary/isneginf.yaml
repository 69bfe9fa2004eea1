format: 1
op: isneginf
signature:
  - isneginf(Tensor self) -> Tensor
  - isneginf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: Whether an element is minus infinity.
use:
  - {set: unary, let: {dtypes: [bool, real]}}
  - {set: unary_out, let: {result_dtype: bool, refused_dtypes: [int64]}}
  - {set: every_value, let: {dtypes: real, sizes: [3, 100]}}
scenarios:
  example:
    matrix: {dtype: floating, layout: [contiguous, transposed]}
    args: {self: {data: [1, nan, inf, min, -inf], shape: [7, 5], dtype: $dtype, layout: $layout}}
    expect: {data: [false, false, false, false, true], shape: [7, 5]}
