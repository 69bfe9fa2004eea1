format: 1
op: std
signature:
  - std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
  - std.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor
  - std(Tensor self, bool unbiased=True) -> Tensor
doc: The root of the variance along `dim`. The correction is 1 unless given.
tolerance:
  ulps: {default: 16, float16: 1, bfloat16: 1}
  scale: 0 if dtype(self) in ['float16', 'bfloat16'] else sqrt(mean(abs(self) ** 2, dim, bool(keepdim)))
  reason: Two passes and Welford's method err in proportion to the size of the values. Half types work in float32.
gradients:
  where: dim != []
  reason: For an empty list of dims, the backward pass of torch counts one element and not all.
use: [reduction_spread]
scenarios:
  root_is_taken_before_rounding:
    doc: The variance overflows float16.
    args: {self: {data: [-1000, 0, 1000], dtype: float16}}
    expect: 1000
  infinite_element:
    doc: The spread of its slice is NaN.
    matrix: {dtype: floating}
    args: {self: {data: [[1, 2, inf], [1, 2, 3]], dtype: $dtype}, dim: 1}
