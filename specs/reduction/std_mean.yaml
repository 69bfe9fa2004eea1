format: 1
op: std_mean
signature:
  - std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)
  - std_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)
  - std_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)
doc: The standard deviation and the mean along `dim`. The correction is 1 unless given.
tolerance:
  - result: 0
    ulps: {default: 16, float16: 1, bfloat16: 1}
    scale: 0 if dtype(self) in ['float16', 'bfloat16'] else sqrt(mean(abs(self) ** 2, dim, bool(keepdim)))
    reason: Two passes and Welford's method err in proportion to the size of the values.
  - {ulps: {default: 8, float16: 1, bfloat16: 1}, scale: magnitudes, reason: The order of the additions is free. Half types add in float32 and round once.}
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
gradients:
  where: dim != []
  reason: For an empty list of dims, the backward pass of torch counts one element and not all.
use: [reduction_spread]
scenarios:
  example:
    args: {self: {data: [1, 3, 5]}}
    expect: [2, 3]
  mean_at_the_ends:
    matrix: {data: {infinity: [1, inf], subnormal: [1e-38, 5e-39]}}
    args: {self: {data: $data}}
