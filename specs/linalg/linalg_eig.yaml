format: 1
op: linalg_eig
signature:
  - linalg_eig(Tensor self) -> (Tensor eigenvalues, Tensor eigenvectors)
doc: The eigenvalues of each matrix in any order, and eigenvectors of length 1 as columns. Both are complex.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
  - {kind: value, reason: The order and the phases are open. Laws judge them.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
laws:
  eigenpairs: numel(self) == 0 or close(matmul(self, out[1]), out[1] * unsqueeze(out[0], -2), 256 * eps(dtype(self)) * amax(abs(self)))
  length_one: close(sum(abs(out[1]) ** 2, -2), 1, 64 * eps(dtype(self)))
  none_is_missing: numel(self) == 0 or close(sum(out[0], -1), sum(diagonal(self, 0, -2, -1), -1), 64 * shape(self)[-1] * eps(dtype(self)) * amax(abs(self)))
use:
  - {set: linalg_square, rename: {A: self}}
  - {set: linalg_extremes, rename: {A: self}, skip: {nan_stays_in_its_matrix: &nan torch refuses NaN, single_entries: *nan}}
  - {set: linalg_pivoting, rename: {A: self}, where: size < 100}
scenarios:
  rotation:
    args: {self: {data: [[0, -2], [2, 0]]}}
  not_finite:
    matrix: {value: [nan, inf]}
    args: {self: {data: [[$value, 1], [1, 2]]}}
    raises: the matrix must be finite
  real_and_complex_spectra_in_a_batch:
    args: {self: {data: [[[1, 2, 0], [0, 3, 1], [0, 0, -2]], [[0, -2, 1], [2, 0, 0], [0, 0, 5]], [[2, 0, 0], [0, 2, 0], [0, 0, 0]]]}}
