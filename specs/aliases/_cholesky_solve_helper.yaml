format: 1
op: _cholesky_solve_helper
signature:
  - _cholesky_solve_helper(Tensor self, Tensor A, bool upper) -> Tensor
doc: The kernel behind cholesky_solve, for batches that are already broadcast.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
use:
  - {set: linalg_square, sample: 16, matrix: {upper: [false, true]}, args: {self: {shape: "$(batch + [size, 5])", dtype: $dtype}, upper: $upper}, skip: {large_batch: &usual cholesky_solve has it, several_panels: *usual, unit_strides: *usual, not_square: &checks its caller checks that, integers: *checks}}
