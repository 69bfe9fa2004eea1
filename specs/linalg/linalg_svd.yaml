format: 1
op: linalg_svd
signature:
  - linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)
doc: U, S and Vh with U @ diag(S) @ Vh = A, where S falls and the others are orthonormal.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
  - {kind: value, result: 0, reason: &phase Singular vectors may trade a phase. Laws judge them.}
  - {kind: value, result: 2, reason: *phase}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
laws:
  rebuilds: >-
    numel(A) == 0 or close(matmul(take(out[0], -1, range(shape(out[1])[-1])) * unsqueeze(out[1], -2),
    take(out[2], -2, range(shape(out[1])[-1]))), A, 256 * eps(dtype(A)) * amax(abs(A)))
  orthonormal: >-
    numel(A) == 0 or close(matmul(adjoint(out[0]), out[0]), eye(shape(out[0])[-1]), 128 * eps(dtype(A)))
    and close(matmul(out[2], adjoint(out[2])), eye(shape(out[2])[-2]), 128 * eps(dtype(A)))
use:
  - {set: linalg_rectangular, matrix: {full: [true, false]}, args: {full_matrices: $full}}
  - {set: linalg_extremes, skip: {nan_stays_in_its_matrix: torch refuses it on a CPU only, single_entries: torch refuses NaN on a CPU only}}
  - linalg_pivoting
  - linalg_refuses_nan
  - {set: linalg_tall, args: {full_matrices: false}}
scenarios:
  many_matrices:
    args: {A: {shape: [131, 2, 3], values: normal}}
