format: 1
op: _linalg_eigh
signature:
  - _linalg_eigh(Tensor A, str UPLO="L", bool compute_v=True) -> (Tensor eigenvalues, Tensor eigenvectors)
doc: The kernel behind linalg_eigh and linalg_eigvalsh. Without `compute_v`, the second result is empty.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
  - {kind: value, result: 1, reason: An eigenvector may have any phase. Laws judge them.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
laws:
  rebuilds: not compute_v or numel(A) == 0 or not equal(A, adjoint(A)) or close(matmul(out[1] * unsqueeze(out[0], -2), adjoint(out[1])), A, 128 * eps(dtype(A)) * amax(abs(A)))
  orthonormal: not compute_v or close(matmul(adjoint(out[1]), out[1]), eye(shape(A)[-1]), 128 * eps(dtype(A)))
gradients:
  results: [0]
  where: compute_v
  reason: The eigenvectors' phase is open, and the gradient needs them.
  tolerance:
    - ulps: 32
      own_errors: 64
      where: dtype(out[0]) in ['float32', 'complex64']
      reason: The gradient is made of eigenvectors, whose error grows as two values get closer. torch's own shows how far.
use:
  - {set: linalg_square, let: {hermitian: true}, matrix: {triangle: [L, U], vectors: [true, false]}, args: {UPLO: $triangle, compute_v: $vectors}}
  - {set: linalg_extremes, skip: {nan_stays_in_its_matrix: the iteration may or may not be refused}}
  - {set: linalg_one_triangle, args: {UPLO: "$('U' if upper else 'L')"}}
scenarios:
  only_one_triangle_is_read:
    matrix: {triangle: [L, U]}
    args: {A: {data: "$([[2, 9], [1, 2]] if triangle == 'L' else [[2, 1], [9, 2]])"}, UPLO: $triangle, compute_v: false}
  spectra:
    doc: The eigenvalues rise by value and not by magnitude, and a diagonal matrix needs sorting too.
    args: {A: {data: [[[0, 2, 0], [2, 0, 0], [0, 0, -5]], [[3, 0, 0], [0, -1, 0], [0, 0, 2]], [[1, 2, 3], [2, -4, 6], [3, 6, 9]]]}}
  one_complex_triangle_is_read:
    matrix: {triangle: [L, U]}
    args: {A: {data: [[2, 1+3j, 1j], [4-1j, -1, 2], [1, 1-1j, 5]], dtype: complex64}, UPLO: $triangle}
  whole_blocks:
    doc: Kernels are built for each size up to a warp, and the last panel may be empty.
    matrix: {size: [4, 8, 16, 32, 64], batch: [[], [2]]}
    let:
      rows: $(reshape(range(size), [-1, 1]))
      columns: $(tensor(range(size)))
      one: $(((rows * columns) % 7 - 3) / 8 / size + eye(size) * (1 + rows / 16))
    args: {A: {data: "$(one * reshape([1, 0.75][:len(batch) + 1], batch + [1, 1]))"}}
