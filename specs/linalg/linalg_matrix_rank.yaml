format: 1
op: linalg_matrix_rank
signature:
  - linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor
  - linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor
  - linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
  - linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) -> Tensor
doc: How many singular values exceed both `atol` and `rtol` times the largest.
unspecified:
  - {kind: signed_zero, reason: It depends on the order of the steps.}
  - {kind: stride, reason: The layout follows from the steps into which torch splits the operator.}
search: {vary: [layouts], reason: "At the ends of the range, the result depends on the steps that are taken."}
gradients: {of: [], reason: A count has none.}
use:
  - {set: linalg_brief, let: {entries: [subnormal_entry]}, rename: {A: self}}
  - {set: linalg_refuses_nan, rename: {A: self}}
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
  empty_batch:
    args: {self: {shape: [0, 2, 2]}}
  slice:
    doc: The elements before the view and between its own would raise the rank.
    args: {self: {data: [9, 1, 5, 1, 7, 1, 3, 1], shape: [2, 2], strides: [4, 2], offset: 1}, rtol: 0.001}
  rank_in_the_last_digits:
    args: {self: {data: [[1, 1], [1, 1.000000001]], dtype: float64}}
  only_the_lower_triangle:
    args: {self: {data: [[1, 5], [1, 1]]}, rtol: 0.001, hermitian: true}
    expect: 1
  thresholds_in_tensors:
    doc: Each matrix of a batch may have its own.
    pairwise: true
    matrix: {absolute: [null, 0.1, [2, 0.001]], relative: [null, 0.3, [0.001, 0.5]], hermitian: [false, true]}
    args:
      input: &pair {data: [[[4, 0, 0], [0, -1, 0], [0, 0, 0.01]], [[0.002, 0, 0], [0, 0.05, 0], [0, 0, 0]]]}
      atol: "$({'data': absolute} if absolute else null)"
      rtol: "$({'data': relative} if relative else null)"
      hermitian: $hermitian
  absolute_threshold_in_a_tensor:
    matrix: {limit: [0.1, [2, 0.001]], hermitian: [false, true]}
    args: {input: *pair, tol: {data: $limit}, hermitian: $hermitian}
  value_at_the_threshold:
    doc: It does not count.
    args: {self: {data: [[[[2]], [[1]]]]}, atol: 1.0}
    expect: [[1, 0]]
