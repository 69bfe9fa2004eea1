format: 1
op: special_airy_ai
signature:
  - special_airy_ai(Tensor x) -> Tensor
  - special_airy_ai.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)
doc: The Airy function Ai.
tolerance:
  - ulps: 64
    scale: where((-5.6 < x) & (x < -2.09), 3e8, where(x < 2.1, 1 + abs(x) / 4, abs(out) * x))
    where: dtype(out) == 'float64'
    reason: As below, but between -5.6 and -2.09 torch 2.13 is itself off by up to 3e-6.
  - ulps: 64
    scale: where(x < 2.1, 1 + abs(x) / 4, abs(out) * x)
    reason: Below zero it oscillates ever faster. Above, an exponential magnifies the rounding of its argument.
unspecified:
  - {kind: signed_zero, reason: The sign of a zero follows from the formula.}
use:
  - {set: special_function, let: {reaches: [0.01, 1, 4.9, 12], edges: [nan, 0.0, subnormal, 200]}, rename: {self: x}, skip: {far_out: it underflows there}}
scenarios:
  example:
    args: {x: {data: [0, 1, -3]}}
    expect: [0.355028054, 0.135292416, -0.378814294]
