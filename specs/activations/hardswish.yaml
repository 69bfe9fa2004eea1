format: 1
op: hardswish
signature:
  - hardswish(Tensor self) -> Tensor
  - hardswish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
  - hardswish_(Tensor(a!) self) -> Tensor(a!)
doc: >
  `x * min(max(x + 3, 0), 6) / 6`.
tolerance:
  ulps: {default: 2, float16: 1, bfloat16: 1}
  reason: >
    The division may be a product, and come first or last. Half types are computed in float32 and
    rounded once.
unspecified:
  - {kind: signed_zero, where: self <= -3, reason: The zero is either selected or a product.}
  - kind: value
    where: ~isnan(self) & ~isfinite(out) & (out != self)
    reason: torch multiplies first, which overflows near the top and gives inf * 0 at -inf.
gradients:
  unspecified:
    - {kind: value, where: isnan(self), reason: At NaN torch's scalar and vector kernels take different branches.}
use:
  - {set: activation, let: {kinks: [-3, 3]}}
  - {set: unary_in_place, let: {dtypes: floating}}
  - unary_out
scenarios:
  example:
    args: {self: {data: [-4, -1.5, 0, 1.5, 4]}}
    expect: [0, -0.375, 0, 1.125, 4]
  integers:
    args: {self: {shape: [3], dtype: int64}}
    raises: the input must be floating
