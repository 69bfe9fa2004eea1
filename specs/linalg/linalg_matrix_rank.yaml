format: 1
op: linalg_matrix_rank
signature:
  - linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor
  - linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor
doc: How many singular values exceed both `atol` and `rtol` times the largest.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
gradients: {of: [], reason: A count has none.}
scenarios:
  thresholds:
    matrix: {atol: [null, 0.1], rtol: [null, 0.3], hermitian: [false, true], dtype: [float32, complex128]}
    args: {self: {data: [[[4, 0, 0], [0, -1, 0], [0, 0, 0.01]], [[0, 0, 0], [0, 0.05, 0], [0, 0, 0]]], dtype: $dtype}, atol: $atol, rtol: $rtol, hermitian: $hermitian}
  rectangular:
    matrix: {shape: [[3, 5], [5, 3], [2, 1, 4]], data: [0, 1]}
    args: {self: {shape: $shape, data: $data}, rtol: 0.001}
  absolute_threshold:
    matrix: {tol: [0.001, 2.0]}
    args: {self: {data: [[4, 0, 0], [0, -1, 0], [0, 0, 0.01]], layout: transposed}, tol: $tol}
