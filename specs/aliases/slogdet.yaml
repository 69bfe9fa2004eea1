format: 1
op: slogdet
signature:
  - slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet)
doc: Another name for linalg_slogdet, for which a port may have a kernel of its own.
tolerance:
  ulps: 64
  scale: "1"
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients:
  unspecified:
    - {kind: value, where: "~isfinite(out[0]) & all(isfinite(self))", reason: "A singular matrix has no gradient, and its division by zero gives NaN or an infinity."}
use:
  - {set: linalg_square, sample: 16, rename: {A: self}, skip: {large_batch: &usual linalg_slogdet has it, several_panels: *usual, unit_strides: *usual}}
  - {set: linalg_pivoting, sample: 6, rename: {A: self}, where: size < 100}
  - {set: linalg_brief, rename: {A: self}}
scenarios:
  singular:
    args: {self: {data: [[1, 2], [2, 4]]}}
    expect: [0, -inf]
