format: 1
op: svd
signature:
  - svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor V)
doc: An older form of `linalg_svd`, which returns V and not its adjoint.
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
    numel(self) == 0 or not compute_uv or close(matmul(take(out[0], -1, range(shape(out[1])[-1])) * unsqueeze(out[1], -2),
    adjoint(take(out[2], -1, range(shape(out[1])[-1])))), self, 256 * eps(dtype(self)) * amax(abs(self)))
  zeros_unless_asked_for: compute_uv or all(out[0] == 0) and all(out[2] == 0)
use:
  - {set: linalg_rectangular, sample: 18, rename: {A: self}, matrix: {some: [true, false]}, args: {some: $some}}
  - {set: linalg_brief, let: {entries: [subnormal_entry]}, rename: {A: self}}
  - {set: linalg_refuses_nan, rename: {A: self}}
scenarios:
  values_alone:
    args: {self: {shape: [2, 5, 3], values: normal}, compute_uv: false}
