format: 1
op: celu
signature:
  - celu(Tensor self, Scalar alpha=1.) -> Tensor
  - celu.out(Tensor self, Scalar alpha=1., *, Tensor(a!) out) -> Tensor(a!)
  - celu_(Tensor(a!) self, Scalar alpha=1.) -> Tensor(a!)
doc: >
  x above zero, and `alpha * (exp(x / alpha) - 1)` otherwise. Unlike elu's, alpha is in the exponent
  too.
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
  - {set: unary_out, skip: {out_cannot_hold_the_result: torch copies into it}}
  - {set: half_scalar, let: {domain: [-4, 4], scalars: [2.7, 0.1]}, rename: {other: alpha}, skip: {beside_the_rounded_scalar: nothing changes there}}
  - {set: unary_options, matrix: {option: [0.5, 2, 8, -4]}, args: {alpha: $option}}
scenarios:
  example:
    args: {self: {data: [3, -2, -inf]}, alpha: 2}
    expect: [3, -1.2642411176571153, -2]
  alphas:
    matrix: {dtype: floating, alpha: [0.5, 3, -2]}
    args: {self: {shape: [67], dtype: $dtype}, alpha: $alpha}
  zero_alpha:
    args: {self: {shape: [3]}, alpha: 0}
    raises: alpha is a divisor
  alpha_and_special_values:
    args: {self: {data: [nan, inf, -inf, 0, 100, -100], shape: [35]}, alpha: 0.01}
