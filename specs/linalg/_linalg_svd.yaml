format: 1
op: _linalg_svd
signature:
  - _linalg_svd(Tensor A, bool full_matrices=False, bool compute_uv=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)
doc: The kernel behind linalg_svd and linalg_svdvals. Without `compute_uv`, U and Vh are empty.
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
    not compute_uv or numel(A) == 0 or close(matmul(take(out[0], -1, range(shape(out[1])[-1])) * unsqueeze(out[1], -2),
    take(out[2], -2, range(shape(out[1])[-1]))), A, 256 * eps(dtype(A)) * amax(abs(A)))
  orthonormal: >-
    not compute_uv or numel(A) == 0 or close(matmul(adjoint(out[0]), out[0]), eye(shape(out[0])[-1]), 128 * eps(dtype(A)))
    and close(matmul(out[2], adjoint(out[2])), eye(shape(out[2])[-2]), 128 * eps(dtype(A)))
gradients: {of: [], reason: linalg_svdvals tests the gradient that is defined.}
use:
  - {set: linalg_rectangular, matrix: {full: [true, false], vectors: [true, false]}, args: {full_matrices: $full, compute_uv: $vectors}}
  - {set: linalg_extremes, skip: {nan_stays_in_its_matrix: &nan torch refuses NaN on a CPU only, single_entries: *nan}}
  - linalg_pivoting
  - linalg_refuses_nan
scenarios:
  whole_blocks:
    doc: Kernels are built for each size up to a warp, and the last panel may be empty.
    matrix: {size: [4, 8, 16, 32, 64], batch: [[], [2]]}
    let:
      rows: $(reshape(range(size), [-1, 1]))
      columns: $(tensor(range(size)))
      one: $(((rows * columns + 2 * rows) % 7 - 3) / 8 / size + eye(size) * (1 + rows / 16))
    args: {A: {data: "$(one * reshape([1, 0.75][:len(batch) + 1], batch + [1, 1]))"}}
