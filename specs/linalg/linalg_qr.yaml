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
  only_r_of_any_shape:
    doc: R has as many rows as the shorter side, and Q is empty even in a batch.
    matrix: {sizes: [[5, 3], [4, 4], [3, 5]], batch: [[], [2]]}
    args: {A: {shape: $(batch + sizes), range: [-1, 1]}, mode: r}
    laws: {same_gram_matrix: "close(matmul(adjoint(out[1]), out[1]), matmul(adjoint(A), A), 1e-4)"}
  whole_blocks:
    doc: Kernels are built for each size up to a warp, and the last panel may be empty.
    matrix: {size: [4, 8, 16, 32, 64], batch: [[], [2]]}
    let:
      rows: $(reshape(range(size), [-1, 1]))
      columns: $(tensor(range(size)))
      one: $(((rows * columns + 2 * rows) % 7 - 3) / 8 / size + eye(size) * (1 + rows / 16))
    args: {A: {data: "$(one * reshape([1, 0.75][:len(batch) + 1], batch + [1, 1]))"}}
