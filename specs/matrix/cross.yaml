format: 1
op: cross
signature:
  - cross(Tensor self, Tensor other, int? dim=None) -> Tensor
doc: The cross product along `dim`, which by default is the first dim of size 3.
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and FMA are free.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
scenarios:
  crossed:
    pairwise: true
    matrix:
      dtype: [int64, float32, complex64]
      layout: [contiguous, transposed, stepped]
      call:
        first_of_three: [[2, 3, 3], [2, 3, 3], null]
        last: [[3, 3], [3, 3], -1]
        broadcast: [[3, 5], [3, 1], 0]
    args:
      self: {shape: "$(call[0])", dtype: $dtype, layout: $layout, values: small}
      other: {shape: "$(call[1])", dtype: $dtype, values: small}
      dim: $(call[2])
