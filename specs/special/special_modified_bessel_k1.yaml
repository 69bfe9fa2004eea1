format: 1
op: special_modified_bessel_k1
signature:
  - special_modified_bessel_k1(Tensor self) -> Tensor
  - special_modified_bessel_k1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: The modified Bessel function of the second kind, of order 1. It is NaN below zero.
tolerance:
  ulps: 32
  reason: A Chebyshev series of up to 30 terms, and an exp.
unspecified:
  - {kind: signed_zero, reason: The sign of a zero follows from the formula.}
use:
  - {set: special_function, let: {domain: [0.25, 12], edges: [nan, inf, 0.0, -1]}}
scenarios:
  example:
    args: {self: {data: [0, 1, 7]}}
    expect: [inf, 0.60190723, 0.000454182487]
  subnormal_argument:
    doc: The pole is at zero, and the function is still finite here.
    args: {self: {data: [1e-38]}}
