format: 1
op: _linalg_det
signature:
  - _linalg_det(Tensor A) -> (Tensor result, Tensor LU, Tensor pivots)
doc: The kernel behind linalg_det. It also returns an LU factorisation.
tolerance:
  result: 0
  ulps: 64
  scale: out[0] * shape(A)[-1] / 8
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
  - {kind: value, result: 1, reason: &kept "It is kept for the backward pass, and may be that of the transpose."}
  - {kind: value, result: 2, reason: *kept}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients:
  results: [0]
  where: not numel(A) or not any(abs(det(A)) <= 1e-9 * prod(amax(abs(A), -1), -1))
  reason: The other results have no gradient. For a singular matrix torch gives zeros, and not the cofactors.
  tolerance:
    - ulps: 256
      where: shape(A)[-1] >= 32 and dtype(A) in ['float32', 'complex64']
      reason: It is a multiple of the determinant, which may be as far off.
use:
  - linalg_square
  - {set: linalg_extremes, skip: {scaled_far_from_one: the determinant is out of range}}
  - linalg_pivoting
  - {set: linalg_determinant, let: {answer: "$(out[0])"}}
scenarios:
  sign_of_a_permutation:
    matrix: {order: {swap: [[0, 2, 0], [3, 0, 0], [0, 0, 1]], cycle: [[0, 2, 0], [0, 0, 3], [1, 0, 0]]}}
    args: {A: {data: $order}}
  signs_differ_in_a_batch:
    args: {A: {data: [[[0, 2], [3, 0]], [[2, 0], [0, 3]], [[-2, 0], [0, 3]], [[0, -2], [3, 0]], [[0, 0], [0, 3]]]}}
  singular_in_a_complex_batch:
    args: {A: {data: [[[0, 2j], [3, 0]], [[1j, 2], [0, 0]]], dtype: complex64}}
  whole_blocks:
    doc: Kernels are built for each size up to a warp, and the last panel may be empty.
    matrix: {size: [4, 8, 16, 32, 64], batch: [[], [2]]}
    let:
      rows: $(reshape(range(size), [-1, 1]))
      columns: $(tensor(range(size)))
      one: $(((rows * columns + 2 * rows) % 7 - 3) / 8 / size + eye(size) * (1 + rows / 16))
    args: {A: {data: "$(one * reshape([1, 0.75][:len(batch) + 1], batch + [1, 1]))"}}
