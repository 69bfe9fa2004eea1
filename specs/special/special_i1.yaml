format: 1
op: special_i1
signature:
  - special_i1(Tensor self) -> Tensor
  - special_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: The modified Bessel function of the first kind, of order 1.
tolerance:
  ulps: 32
  reason: A Chebyshev series of up to 30 terms, and an exp.
unspecified:
  - {kind: signed_zero, reason: The sign of a zero follows from the formula.}
gradients:
  unspecified:
    - {kind: value, where: isnan(self), reason: "Some releases of torch take NaN for zero here, and give a half."}
use:
  - {set: special_function, let: {edges: [nan, 0.0, -0.0, subnormal, -1]}}
scenarios:
  example:
    args: {self: {data: [0, 1, -9]}}
    expect: [0, 0.565159104, -1030.91472]
  subnormal_argument:
    doc: Near zero the function is half its argument.
    args: {self: {data: [1e-38, -1e-38]}}
    tolerance: {ulps: 32, reason: A product with a polynomial that is constant there.}
