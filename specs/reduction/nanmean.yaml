format: 1
op: nanmean
signature:
  - nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
doc: The mean of the elements along `dim` that are not NaN.
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions is free, and torch rounds the sum before it divides.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
use:
  - {set: reduction_dims, let: {usual: [float32]}}
  - {set: reduction_special, let: {dtypes: floating, groups: [nans, infinities, zeros]}}
  - set: crossed_reduction
    let: {dtypes: floating, sizes: short, dims: [0, 1, -2, -1, [0, -1], null], marks: "$({} if 0 in shape else {-1: nan})"}
  - {set: linear_operand, let: {sizes: [3, 2], floats: [float32, float64]}, args: {dim: 1}}
  - {set: reduction_options, where: category(dtype) == 'floating'}
  - lone_digits
scenarios:
  example:
    args: {self: {data: [[1, nan, 2], [nan, nan, nan]]}, dim: 1}
    expect: [1.5, nan]
  integers:
    args: {self: {shape: [3], dtype: int64}}
    raises: the input must be floating
  wider_dtype:
    args: {self: {data: [60000, nan, 60000], dtype: float16}, dtype: float32}
    expect: {dtype: float32}
  long_slice_of_halves:
    args: {self: {data: [24, nan, 24], shape: [2, 4099], dtype: bfloat16}, dim: 1}
  long_slices_with_many_nans:
    doc: Each slice has its own count of numbers, which is none in the second.
    matrix: {dtype: [float16, float32], dim: [0, 1]}
    let: {rows: "$([[nan if n % step == 0 else n % 23 for n in range(259)] for step in [2, 1, 7]])"}
    args: {self: {data: "$(rows if dim else zip(rows[0], rows[1], rows[2]))", dtype: $dtype}, dim: $dim}
