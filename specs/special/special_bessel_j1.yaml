format: 1
op: special_bessel_j1
signature:
  - special_bessel_j1(Tensor self) -> Tensor
  - special_bessel_j1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: The Bessel function of the first kind, of order 1.
tolerance:
  ulps: {default: 32, float64: 17179869184}
  scale: "0.5"
  reason: It oscillates, so the error near a zero is absolute. In float64, torch's own is up to 1e-6.
unspecified:
  - {kind: signed_zero, reason: The sign of a zero follows from the formula.}
use:
  - {set: special_function, let: {edges: [nan, 0.0, -0.0, subnormal, -1]}}
scenarios:
  example:
    args: {self: {data: [0, 1, -7]}}
    expect: [0, 0.440050586, 0.00468282348]
  subnormal_argument:
    doc: Near zero the function is half its argument.
    args: {self: {data: [1e-38, -1e-38]}}
    tolerance: {ulps: 32, reason: A product with a polynomial that is constant there.}
