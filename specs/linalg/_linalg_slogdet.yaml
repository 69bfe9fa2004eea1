format: 1
op: _linalg_slogdet
signature:
  - _linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet, Tensor LU, Tensor pivots)
doc: The kernel behind linalg_slogdet. It also returns an LU factorisation.
tolerance:
  ulps: 64
  scale: "1"
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
  - {kind: value, result: 2, reason: &kept "It is kept for the backward pass, and may be that of the transpose."}
  - {kind: value, result: 3, reason: *kept}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients:
  results: [0, 1]
  reason: The other results have no gradient.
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
  signs_differ_in_a_batch:
    args: {A: {data: [[[0, 2], [3, 0]], [[2, 0], [0, 3]], [[-2, 0], [0, 3]], [[0, -2], [3, 0]], [[0, 0], [0, 3]]]}}
  singular_in_a_complex_batch:
    args: {A: {data: [[[0, 2j], [3, 0]], [[1j, 2], [0, 0]]], dtype: complex64}}
  product_of_pivots_underflows:
    args: {A: {data: "$(flip(eye(67), [0]) / -64)"}}
