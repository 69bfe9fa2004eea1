format: 1
op: triangular_solve
signature:
  - triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)
doc: X with A @ X = self, reading only one triangle of A, and a copy of A.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients: {results: [0], reason: The other result is a copy.}
use:
  - set: linalg_square
    matrix: {upper: [false, true], transposed: [false, true], unit: [false, true], count: [1, 5], other_layout: [contiguous, transposed, stepped]}
    args: {self: {shape: "$(batch + [size, count])", dtype: $dtype, layout: $other_layout}, upper: $upper, transpose: $transposed, unitriangular: $unit}
  - set: each_operand
    let: {shapes: [[2, 3]]}
    args: {self: "$(tensors[0])", A: {data: [[0.5, 0.25], [0, 1]], dtype: $dtype}}
  - {set: linalg_wide_side, rename: {B: self}}
scenarios:
  infinite_right_side:
    args: {self: {data: [[inf]]}, A: {data: [[4]]}}
  batches_broadcast:
    args: {self: {shape: [3, 3, 2]}, A: {shape: [2, 1, 3, 3], range: [1, 2]}, upper: false}
  negative_zero_pivot:
    args: {self: {data: [[1]]}, A: {data: [[-0.0]]}}
