format: 1
op: linalg_eigh
signature:
  - linalg_eigh(Tensor self, str UPLO="L") -> (Tensor eigenvalues, Tensor eigenvectors)
doc: The eigenvalues of each Hermitian matrix in rising order, and eigenvectors as columns. Only the triangle `UPLO` is read.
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
  rebuilds: numel(self) == 0 or not equal(self, adjoint(self)) or close(matmul(out[1] * unsqueeze(out[0], -2), adjoint(out[1])), self, 128 * eps(dtype(self)) * amax(abs(self)))
  orthonormal: close(matmul(adjoint(out[1]), out[1]), eye(shape(self)[-1]), 128 * eps(dtype(self)))
gradients:
  results: [0]
  reason: The eigenvectors' phase is open.
  tolerance:
    - ulps: 32
      own_errors: 64
      where: dtype(out[0]) in ['float32', 'complex64']
      reason: The gradient is made of eigenvectors, whose error grows as two values get closer. torch's own shows how far.
use:
  - {set: linalg_square, let: {hermitian: true}, rename: {A: self}, matrix: {triangle: [L, U]}, args: {UPLO: $triangle}}
  - {set: linalg_extremes, rename: {A: self}, skip: {nan_stays_in_its_matrix: the iteration may or may not be refused}}
  - {set: linalg_one_triangle, rename: {A: self}, args: {UPLO: "$('U' if upper else 'L')"}}
scenarios:
  repeated_eigenvalues:
    args: {self: {data: [[2, 1, 1], [1, 2, 1], [1, 1, 2]]}}
    laws: {rising: "close(out[0], tensor([1, 1, 4]), 1e-5)"}
    unspecified: &any_basis
      - {kind: value, result: 1, reason: "Any basis of an eigenspace will do, and the gradient follows the basis."}
  only_one_triangle_is_read:
    matrix: {triangle: [L, U]}
    args: {self: {data: "$([[2, 9], [1, 2]] if triangle == 'L' else [[2, 1], [9, 2]])"}, UPLO: $triangle}
    laws: {of_that_triangle: "close(out[0], tensor([1, 3]), 1e-5)"}
  spectra:
    doc: The eigenvalues rise by value and not by magnitude, and a diagonal matrix needs sorting too.
    args: {self: {data: [[[0, 2, 0], [2, 0, 0], [0, 0, -5]], [[3, 0, 0], [0, -1, 0], [0, 0, 2]], [[1, 2, 0], [2, 4, 0], [0, 0, -1]]]}}
  one_complex_triangle_is_read:
    matrix: {triangle: [L, U]}
    args: {self: {data: [[2, 1+3j, 1j], [4-1j, -1, 2], [1, 1-1j, 5]], dtype: complex64}, UPLO: $triangle}
  multiples_of_the_identity:
    doc: A solver that scales by the largest entry, or divides by one off the diagonal, meets a zero.
    matrix: {factor: [0, 1, -3], size: [2, 3, 35], batch: [[], [2]]}
    args: {self: {data: $(factor * eye(size)), shape: "$(batch + [size, size])"}}
    unspecified: *any_basis
