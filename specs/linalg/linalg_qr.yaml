format: 1
op: linalg_qr
signature:
  - linalg_qr(Tensor A, str mode="reduced") -> (Tensor Q, Tensor R)
doc: Q with orthonormal columns and an upper triangle R, with Q @ R = A.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
  - {kind: value, reason: A column of Q and a row of R may trade a phase. Laws judge them.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
laws:
  rebuilds: numel(A) == 0 or mode == 'r' or close(matmul(out[0], out[1]), A, 128 * eps(dtype(A)) * amax(abs(A)))
  orthonormal: mode == 'r' or close(matmul(adjoint(out[0]), out[0]), eye(shape(out[0])[-1]), 128 * eps(dtype(A)))
  upper_triangle: (out[1] == 0) | (reshape(range(shape(out[1])[-2]), [-1, 1]) <= tensor(range(shape(A)[-1])))
use:
  - {set: linalg_rectangular, matrix: {mode: [reduced, complete]}, args: {mode: $mode}}
  - {set: linalg_extremes, skip: {nan_stays_in_its_matrix: the laws cannot judge it}}
  - linalg_pivoting
  - linalg_tall
scenarios:
  only_r:
    args: {A: {data: [[3, 1], [4, 2], [0, 5]]}, mode: r}
    laws: {same_gram_matrix: "close(matmul(adjoint(out[1]), out[1]), matmul(adjoint(A), A), 1e-4)"}
