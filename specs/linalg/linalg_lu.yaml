format: 1
op: linalg_lu
signature:
  - linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)
doc: A permutation P, a lower triangle L with ones on its diagonal, and an upper triangle U, with P @ L @ U = A.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
  - {kind: value, reason: Pivots that are nearly equal may be taken in either order. Laws judge them.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
laws:
  rebuilds: numel(A) == 0 or close(matmul(out[0], matmul(out[1], out[2])), A, 256 * eps(dtype(A)) * amax(abs(A)))
  pivots_are_the_largest: abs(out[1]) <= (1.5 if is_complex(A) else 1)
  upper_triangle: (out[2] == 0) | (reshape(range(shape(out[2])[-2]), [-1, 1]) <= tensor(range(shape(A)[-1])))
use:
  - linalg_rectangular
  - {set: linalg_extremes, skip: {nan_stays_in_its_matrix: the laws cannot judge it}}
  - linalg_pivoting
  - linalg_tall
scenarios:
  without_pivoting:
    requires: cpu
    args: {A: {data: [[1, 2], [3, 4]]}, pivot: false}
    raises: a CPU has no kernel that does not pivot
