format: 1
op: nansum
signature:
  - nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
doc: As sum, with each NaN taken for zero.
tolerance:
  ulps: {default: 8, float16: 1, bfloat16: 1}
  scale: magnitudes
  reason: The order of the additions is free. Half types add in float32 and round once.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
use:
  - {set: reduction, let: {dtypes: [bool, real]}}
  - {set: reduction_whole, let: {dtypes: [bool, real]}}
  - reduction_dims
  - {set: reduction_special, let: {dtypes: floating}}
  - set: crossed_reduction
    let: {dtypes: floating, dims: [0, 1, -2, -1, [0, -1], null], marks: "$({} if 0 in shape else {-1: nan})"}
  - reduction_options
  - {set: lone_digits, let: {dtypes: [int32, float32, float64]}}
scenarios:
  example:
    args: {self: {data: [[1, nan, 2], [nan, nan, nan], [inf, nan, 1]]}, dim: 1}
    expect: [3, 0, inf]
  wider_dtype:
    args: {self: {data: [60000, nan, 60000], dtype: float16}, dtype: float32}
    expect: {dtype: float32}
  large_integers:
    args: {self: {data: [9007199254740993, 2], dtype: int64}}
    expect: 9007199254740995
  integer_dtype:
    args: {self: {data: [[1.5, nan, 2.5], [nan, nan, nan]]}, dim: [-1], keepdim: true, dtype: int64}
  long_slices_with_many_nans:
    doc: Each slice has its own count of numbers, which is none in the second.
    matrix: {dtype: [float16, float32], dim: [0, 1]}
    let: {rows: "$([[nan if n % step == 0 else n % 23 for n in range(259)] for step in [2, 1, 7]])"}
    args: {self: {data: "$(rows if dim else zip(rows[0], rows[1], rows[2]))", dtype: $dtype}, dim: $dim}
