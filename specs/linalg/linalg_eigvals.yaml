format: 1
op: linalg_eigvals
signature:
  - linalg_eigvals(Tensor self) -> Tensor
doc: The eigenvalues, which are complex and come in any order.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
  - {kind: value, reason: The order is open. Laws judge them.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
laws:
  traces_of_powers: >-
    [numel(self) == 0 or close(sum(out ** n, -1), sum(diagonal(power, 0, -2, -1), -1), 256 * shape(self)[-1] * eps(dtype(self)) * amax(abs(self)) ** n)
     for n, power in [[1, self], [2, matmul(self, self)]]]
use:
  - {set: linalg_square, sample: 16, rename: {A: self}, skip: {large_batch: &usual linalg_eig has it, several_panels: *usual, unit_strides: *usual}}
  - {set: linalg_brief, let: {entries: [subnormal_entry]}, rename: {A: self}}
scenarios:
  rotation:
    args: {self: {data: [[0, -2], [2, 0]]}}
