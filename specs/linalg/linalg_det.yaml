format: 1
op: linalg_det
signature:
  - linalg_det(Tensor A) -> Tensor
doc: The determinant of each matrix.
tolerance:
  ulps: 64
  scale: out * shape(A)[-1] / 8
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients:
  where: not numel(A) or not any(abs(det(A)) <= 1e-9 * prod(amax(abs(A), -1), -1))
  reason: For a singular matrix torch gives zeros, and not the cofactors.
  tolerance:
    - ulps: 256
      where: shape(A)[-1] >= 32 and dtype(A) in ['float32', 'complex64']
      reason: It is a multiple of the determinant, which may be as far off.
use:
  - linalg_square
  - {set: linalg_extremes, skip: {scaled_far_from_one: the determinant is out of range}}
  - linalg_pivoting
  - linalg_determinant
scenarios:
  sign_of_a_permutation:
    matrix: {order: {swap: [[0, 2, 0], [3, 0, 0], [0, 0, 1]], cycle: [[0, 2, 0], [0, 0, 3], [1, 0, 0]], singular: [[1, 2, 3], [0, 0, 0], [1, 1, 1]]}}
    args: {A: {data: $order}}
  no_rows:
    args: {A: {shape: [2, 0, 0]}}
    expect: [1, 1]
  signs_differ_in_a_batch:
    args: {A: {data: [[[0, 2], [3, 0]], [[2, 0], [0, 3]], [[-2, 0], [0, 3]], [[0, -2], [3, 0]], [[0, 0], [0, 3]]]}}
  singular_in_a_complex_batch:
    args: {A: {data: [[[0, 2j], [3, 0]], [[1j, 2], [0, 0]]], dtype: complex64}}
