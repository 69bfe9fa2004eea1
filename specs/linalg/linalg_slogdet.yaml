format: 1
op: linalg_slogdet
signature:
  - linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet)
doc: The sign of each determinant and the logarithm of its magnitude, which are 0 and -inf if it is singular.
tolerance:
  ulps: 64
  scale: "1"
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients:
  unspecified:
    - {kind: value, where: "~isfinite(out[0]) & all(isfinite(A))", reason: "A singular matrix has no gradient, and its division by zero gives NaN or an infinity."}
use:
  - linalg_square
  - set: linalg_extremes
    unspecified: [{kind: value, result: 0, where: "isnan(out[1])", reason: NaN has no sign.}]
  - linalg_pivoting
  - {set: linalg_determinant, let: {answer: "$(out[1])"}}
scenarios:
  determinant_overflows:
    args: {A: {data: [[0, 1e30], [1e30, 0]]}}
    expect: [-1, 138.15510559082031]
  singular:
    args: {A: {data: [[1, 2], [2, 4]]}}
    expect: [0, -inf]
  signs_differ_in_a_batch:
    args: {A: {data: [[[0, 2], [3, 0]], [[2, 0], [0, 3]], [[-2, 0], [0, 3]], [[0, -2], [3, 0]], [[0, 0], [0, 3]]]}}
  singular_in_a_complex_batch:
    args: {A: {data: [[[0, 2j], [3, 0]], [[1j, 2], [0, 0]]], dtype: complex64}}
  product_of_pivots_underflows:
    args: {A: {data: "$(flip(eye(67), [0]) / -64)"}}
