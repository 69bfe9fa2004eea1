format: 1
op: log_sigmoid
signature:
  - log_sigmoid(Tensor self) -> Tensor
doc: >
  `log(sigmoid(x))`, which is finite wherever x is.
tolerance:
  ulps: {default: 8, float16: 1, bfloat16: 1}
  reason: >
    An exp and a log1p, each within 4 ULPs. Half types are computed in float32 and rounded once.
unspecified:
  - {kind: signed_zero, reason: The sign of a zero follows from the formula.}
  - {kind: stride, reason: The result is contiguous on a CPU only.}
use:
  - activation
  - unary_exponential
scenarios:
  example:
    args: {self: {data: [0, -1000, 20]}}
    expect: [-0.6931471805599453, -1000, -2.061153620314381e-09]
  integers:
    args: {self: {shape: [3], dtype: int64}}
    raises: the input must be floating
