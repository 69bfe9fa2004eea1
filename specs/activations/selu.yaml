format: 1
op: selu
signature:
  - selu(Tensor self) -> Tensor
  - selu_(Tensor(a!) self) -> Tensor(a!)
doc: elu with the scale 1.0507009873554805 and the alpha 1.6732632423543772.
tolerance:
  ulps: {default: 6, float16: 1, bfloat16: 1}
  reason: >
    expm1 stays within 4 ULPs, and the factors are rounded too. Half types are computed in float32
    and rounded once.
gradients:
  unspecified:
    - {kind: value, where: isnan(self), reason: At NaN torch's scalar and vector kernels take different branches.}
use:
  - activation
  - {set: unary_in_place, let: {dtypes: floating}}
scenarios:
  example:
    args: {self: {data: [1, 0, -inf]}}
    expect: [1.0507009873554805, 0, -1.7580993408473766]
  integers:
    args: {self: {shape: [3], dtype: int64}}
    raises: the input must be floating
