format: 1
op: qr
signature:
  - qr(Tensor self, bool some=True) -> (Tensor Q, Tensor R)
doc: An older form of `linalg_qr`. With `some`, the factors are the reduced ones.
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
  rebuilds: numel(self) == 0 or close(matmul(out[0], out[1]), self, 128 * eps(dtype(self)) * amax(abs(self)))
  orthonormal: close(matmul(adjoint(out[0]), out[0]), eye(shape(out[0])[-1]), 128 * eps(dtype(self)))
  upper_triangle: (out[1] == 0) | (reshape(range(shape(out[1])[-2]), [-1, 1]) <= tensor(range(shape(self)[-1])))
use:
  - {set: linalg_rectangular, sample: 18, rename: {A: self}, matrix: {some: [true, false]}, args: {some: $some}}
  - {set: linalg_brief, rename: {A: self}}
