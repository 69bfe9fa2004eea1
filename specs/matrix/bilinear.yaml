format: 1
op: bilinear
signature:
  - bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor
doc: "`input1 @ weight[k] @ input2 + bias[k]` for each output feature k."
tolerance:
  ulps: {default: 8, float16: 2, bfloat16: 2}
  scale: magnitudes
  reason: The order of the additions and FMA are free.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
scenarios:
  batches:
    matrix: {dtype: [float32, float64], batch: [[], [3], [2, 3]], biased: [false, true]}
    args:
      input1: {shape: "$(batch + [4])", dtype: $dtype, values: small}
      input2: {shape: "$(batch + [5])", dtype: $dtype, values: small}
      weight: {shape: [3, 4, 5], dtype: $dtype, values: small}
      bias: "$({'shape': [3], 'dtype': dtype} if biased else null)"
