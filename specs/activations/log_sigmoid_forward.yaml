format: 1
op: log_sigmoid_forward
signature:
  - log_sigmoid_forward(Tensor self) -> (Tensor output, Tensor buffer)
doc: The kernel behind log_sigmoid. It also returns a buffer for the backward pass.
tolerance:
  ulps: {default: 8, float16: 1, bfloat16: 1}
  reason: An exp and a log1p, each within 4 ULPs. Half types are computed in float32 and rounded once.
unspecified:
  - {kind: signed_zero, reason: The sign of a zero follows from the formula.}
  - {kind: stride, reason: The result is contiguous on a CPU only.}
  - {kind: value, result: 1, reason: &buffer The buffer is empty on a GPU.}
  - {kind: shape, result: 1, reason: *buffer}
gradients: {results: [0], reason: The buffer has none.}
use:
  - {set: crossed, let: {dtypes: floating, sizes: short}}
  - unary_floating
  - {set: every_value, let: {dtypes: [float32]}}
scenarios:
  integers:
    args: {self: {shape: [3], dtype: int64}}
    raises: the input must be floating
  infinities:
    args: {self: {data: [inf, -inf]}}
