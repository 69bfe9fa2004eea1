format: 1
op: matrix_exp
signature:
  - matrix_exp(Tensor self) -> Tensor
doc: Another name for linalg_matrix_exp, for which a port may have a kernel of its own.
tolerance:
  ulps: 256
  scale: largest
  reason: Each algorithm rounds its own way. Norms here reach 9, and each squaring doubles the error.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients:
  tolerance:
    - ulps: 32
      own_errors: 4
      where: dtype(out[0]) in ['float32', 'complex64']
      reason: A chain of matrix products spreads each error over all elements. torch's own shows how large they get.
use:
  - {set: linalg_square, sample: 16, let: {layouts: [contiguous, transposed, stepped, offset]}, rename: {A: self}, skip: {large_batch: &usual linalg_matrix_exp has it, several_panels: *usual, unit_strides: *usual}}
  - {set: linalg_brief, rename: {A: self}}
scenarios:
  infinite_entry:
    args: {self: {data: [[0, inf], [0, 0]]}}
    unspecified: {kind: value, reason: How far it spreads depends on the algorithm.}
    laws: {not_finite: "any(~isfinite(out))"}
