format: 1
op: _log_softmax
signature:
  - _log_softmax(Tensor self, int dim, bool half_to_float) -> Tensor
  - _log_softmax.out(Tensor self, int dim, bool half_to_float, *, Tensor(a!) out) -> Tensor(a!)
doc: >
  self minus the logarithm of the sum of exp(self) along `dim`, which stays finite where softmax
  underflows. The result is contiguous.
tolerance:
  ulps: {default: 6, float16: 2, bfloat16: 2}
  scale: "1"
  reason: >
    The sum is at least 1, so its rounding is an absolute error in the logarithm. torch rounds that
    sum and its logarithm in half types too.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the two subtractions.}
laws:
  never_positive: not any(out > 0)
gradients:
  tolerance:
    - ulps: 32
      scale: maximum(abs(out[0]), 1) * max(1, shape(self)[dim] / 32)
      where: len(shape(self)) > 0 and dtype(self) == 'float32'
      reason: The cotangents of a slice are added up, and the error of a running sum grows with its length.
use:
  - normalisation_softmax
  - &along
    set: crossed_dim
    requires: torch>=2.8
    let: {dtypes: floating, domain: [-2, 2]}
    args: {half_to_float: false}
    tolerance:
      - ulps: {default: 6, float16: 2, bfloat16: 2}
        scale: (1 if dtype in ['float16', 'bfloat16'] else max(1, shape[dim] / 32))
        reason: As above, and the error of a running sum grows with its length.
  - {set: large, let: {sizes: [524291, 33], domain: [-2, 2]}, args: {dim: 1, half_to_float: false}}
  - {set: unrepeating, let: {dtypes: [float16, float32], spread: 1000}, args: {half_to_float: false}}
  - {<<: *along, set: crossed_vast_dim}
  - {set: short_rows, args: {dim: 1, half_to_float: false}}
scenarios:
  example:
    args: {self: {data: [[1000, 0, -inf], [5, -inf, -995]]}, dim: 1, half_to_float: false}
    expect: [[0, -1000, -inf], [0, -inf, -1000]]
