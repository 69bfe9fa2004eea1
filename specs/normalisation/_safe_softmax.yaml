format: 1
op: _safe_softmax
signature:
  - _safe_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
doc: As softmax, but a slice of nothing but minus infinity gives zeros. Attention calls it.
tolerance:
  ulps: {default: 16, float16: 1, bfloat16: 1}
  reason: exp magnifies the rounding of its argument; then come a sum and a division. Half types work in float32.
unspecified:
  - {kind: stride, where: not is_dense(self), reason: It follows from torch's selection of the zeros.}
use: [normalisation_softmax_functional]
