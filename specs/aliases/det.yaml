format: 1
op: det
signature:
  - det(Tensor self) -> Tensor
doc: Another name for linalg_det, for which a port may have a kernel of its own.
tolerance:
  ulps: 64
  scale: out * shape(self)[-1] / 8
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients:
  where: not numel(self) or not any(abs(det(self)) <= 1e-9 * prod(amax(abs(self), -1), -1))
  reason: For a singular matrix torch gives zeros, and not the cofactors.
  tolerance:
    - ulps: 256
      where: shape(self)[-1] >= 32 and dtype(self) in ['float32', 'complex64']
      reason: It is a multiple of the determinant, which may be as far off.
use:
  - {set: linalg_square, sample: 16, rename: {A: self}, skip: {large_batch: &usual linalg_det has it, several_panels: *usual, unit_strides: *usual}}
  - {set: linalg_pivoting, sample: 6, rename: {A: self}, where: size < 100}
  - {set: linalg_brief, rename: {A: self}}
scenarios:
  singular:
    args: {self: {data: [[1, 2], [2, 4]]}}
