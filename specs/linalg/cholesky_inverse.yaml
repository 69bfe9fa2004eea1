format: 1
op: cholesky_inverse
signature:
  - cholesky_inverse(Tensor self, bool upper=False) -> Tensor
doc: The inverse of L @ L^H, where L is the lower triangle of `self`, or with `upper` of U^H @ U.
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients: {of: [], reason: torch's formula reads the other triangle too.}
use:
  - {set: linalg_square, rename: {A: self}, matrix: {upper: [false, true]}, args: {upper: $upper}}
  - {set: linalg_extremes, rename: {A: self}, skip: {scaled_far_from_one: the inverse is out of range, nan_stays_in_its_matrix: the factor is triangular}}
scenarios:
  example:
    args: {self: {data: [[2, 0], [1, 1]]}}
    expect: [[0.5, -0.5], [-0.5, 1]]
  infinite_factor:
    doc: With the largest number in place of the infinity, the first entry would be 1.
    args: {self: {data: [[inf, 0], [max, 1]]}}
    unspecified: {kind: value, reason: Some orders of work make NaN of it.}
    laws: {zero_or_nan: "not abs(ravel(out)[0]) > 0.5"}
