format: 1
op: special_scaled_modified_bessel_k1
signature:
  - special_scaled_modified_bessel_k1(Tensor x) -> Tensor
  - special_scaled_modified_bessel_k1.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)
doc: "`exp(x) * k1(x)`, which does not underflow."
tolerance:
  ulps: 32
  reason: A Chebyshev series of up to 30 terms, and an exp.
unspecified:
  - {kind: signed_zero, reason: The sign of a zero follows from the formula.}
use:
  - {set: special_function, let: {domain: [0.25, 12], edges: [nan, inf, 0.0, -1]}, rename: {self: x}}
scenarios:
  example:
    args: {x: {data: [0, 1, 100]}}
    expect: [inf, 1.63615349, 0.12579995]
  subnormal_argument:
    doc: The pole is at zero, and the function is still finite here.
    args: {x: {data: [1e-38]}}
