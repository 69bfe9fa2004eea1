format: 1
op: tensordot
signature:
  - tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor
doc: Sums the products over the paired dims. The other dims of `self` come first.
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
      dtype: [int64, bfloat16, float32, complex64]
      layout: [contiguous, transposed, stepped]
      call:
        matrices: [[3, 19], [19, 4], [1], [0]]
        crosswise: [[3, 3, 2], [3, 3, 5], [1, 0], [0, 1]]
        negative: [[2, 3, 4], [4, 5, 3], [-1, -2], [0, -1]]
        outer: [[2, 3], [4], [], []]
        whole: [[3, 3], [3, 3], [0, 1], [1, 0]]
        empty: [[2, 0], [0, 3], [1], [0]]
    args:
      self: {shape: "$(call[0])", dtype: $dtype, layout: $layout, values: small}
      other: {shape: "$(call[1])", dtype: $dtype, values: small}
      dims_self: $(call[2])
      dims_other: $(call[3])
