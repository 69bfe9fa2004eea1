format: 1
op: logit
signature:
  - logit(Tensor self, float? eps=None) -> Tensor
  - logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)
  - logit_(Tensor(a!) self, float? eps=None) -> Tensor(a!)
doc: "`log(x / (1 - x))`. With `eps`, x is first held within [eps, 1 - eps]; without, it is NaN outside [0, 1]."
tolerance:
  ulps: {default: 6, float16: 3, bfloat16: 3}
  scale: "1"
  reason: The quotient is rounded near 1, where the logarithm vanishes. torch rounds each step in half types.
gradients:
  unspecified:
    - kind: value
      where: (isnan(self) & (eps is not null)) | ((self == 0) & signbit(self))
      reason: torch's scalar and vector kernels disagree at -0.0, and with `eps` at NaN.
use:
  - {set: unary_special, let: {domain: [0, 1]}}
  - {set: unary_in_place, let: {dtypes: floating, domain: [0, 1]}}
  - {set: unary_options, matrix: {option: [0.25, 0.125, 0.00390625]}, args: {eps: $option}}
scenarios:
  example:
    args: {self: {data: [0.5, 0, 1, 2]}}
    expect: [0, -inf, inf, nan]
  eps:
    matrix: {dtype: floating, margin: [0, 0.0078125, 0.25]}
    args: {self: {data: [-1, 0, 0.125, 0.25, 0.5, 0.875, 1, 2, nan], shape: [35], dtype: $dtype}, eps: $margin}
