format: 1
op: softmax
signature:
  - softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
doc: exp(self), divided by its sum along `dim`. With `dtype`, the input is converted first.
tolerance:
  ulps: {default: 16, float16: 1, bfloat16: 1}
  reason: exp magnifies the rounding of its argument; then come a sum and a division. Half types work in float32.
use: [normalisation_softmax_functional]
