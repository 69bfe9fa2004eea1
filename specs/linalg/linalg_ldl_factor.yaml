format: 1
op: linalg_ldl_factor
signature:
  - linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor pivots)
doc: The factors and the pivots of `linalg_ldl_factor_ex`.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
gradients: {of: [], reason: torch defines none.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
use:
  - {set: linalg_square, sample: 16, rename: {A: self}, let: {hermitian: true}, args: {hermitian: true}, skip: {large_batch: &usual linalg_ldl_factor_ex has it, several_panels: *usual, unit_strides: *usual}}
  - {set: linalg_brief, let: {entries: [infinite_entry, subnormal_entry]}, rename: {A: self}}
