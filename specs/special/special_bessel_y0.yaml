format: 1
op: special_bessel_y0
signature:
  - special_bessel_y0(Tensor self) -> Tensor
  - special_bessel_y0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
doc: The Bessel function of the second kind, of order 0. It is NaN below zero.
tolerance:
  ulps: {default: 32, float64: 17179869184}
  scale: "0.5"
  reason: It oscillates, so the error near a zero is absolute. In float64, torch's own is up to 1e-6.
unspecified:
  - {kind: signed_zero, reason: The sign of a zero follows from the formula.}
use:
  - {set: special_function, let: {domain: [0.25, 12], edges: [nan, 0.0, -1]}}
scenarios:
  example:
    args: {self: {data: [0, 1, 7]}}
    expect: [-inf, 0.0882569642, -0.025949744]
  subnormal_argument:
    doc: The pole is at zero, and the function is still finite here.
    args: {self: {data: [1e-38]}}
