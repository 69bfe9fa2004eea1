format: 1
op: linalg_solve_ex
signature:
  - linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor info)
doc: "`linalg_solve`, which reports a singular matrix in `info` and does not refuse it."
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients:
  results: [0]
  reason: The other results have no gradient.
  unspecified:
    - {kind: value, result: 0, where: "~isfinite(out[0]) & all(isfinite(A))", reason: "Products of both signs overflow, which gives NaN unless they are fused."}
use:
  - {set: linalg_square, sample: 16, matrix: {left: [true, false]}, args: {B: {shape: "$(batch + ([size, 5] if left else [5, size]))", dtype: $dtype}, left: $left}, skip: {large_batch: &usual linalg_solve has it, several_panels: *usual, unit_strides: *usual}}
  - {set: linalg_pivoting, sample: 6, args: {B: {shape: "$(batch + [size, 2])", dtype: $dtype}}, where: size < 100}
  - {set: linalg_brief, args: {B: {shape: "$(batch + [size, 2])", range: [0.25, 1]}}}
scenarios:
  singular_and_checked:
    args: {A: {data: [[1, 2], [2, 4]]}, B: {shape: [2, 1]}, check_errors: true}
    raises: the matrix must be invertible
  square_or_vector_right_side:
    doc: A square B still fits the wrong way round, and a vector loses its last dim again.
    matrix: {batch: [[], [1], [2, 1]], form: {vector: [[3], true], left: [[3, 3], true], right: [[3, 3], false]}}
    args: {A: {data: [1, 5, 0, 4, 1, -1, 0, 1, 6], shape: "$(batch + [3, 3])"}, B: {shape: "$(batch + form[0])"}, left: "$(form[1])"}
