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
  - set: brief_operands
    let: {trials: [nan_element, infinite_element, subnormal], shapes: {usual: [[1, 5]], rank_5: [[2, 1, 3, 1, 2]]}}
    args: {self: "$(operands[0])", A: {data: 1, shape: "$(sizes[0][:-1] + [1])"}, upper: false}
scenarios:
  integer_operands:
    args: {self: &whole {data: [[2, 0], [0, 1]], dtype: int64}, A: *whole, upper: false}
    raises: the operands must be floating or complex
