format: 1
op: pinverse
signature:
  - pinverse(Tensor self, float rcond=1.0000000000000001e-15) -> Tensor
doc: "`linalg_pinv`, with `rcond` as the relative cut-off."
tolerance:
  ulps: 64
  scale: largest
  reason: Each algorithm rounds its own way. The matrices here are well conditioned.
unspecified:
  - {kind: signed_zero, reason: A sum may start from zero or from its first term.}
  - {kind: stride, reason: LAPACK's results are column-major. No other library promises that.}
search: {vary: [layouts], reason: A matrix that is drawn at random may be ill conditioned.}
gradients:
  where: rcond < 0.001
  reason: It is defined where the rank is constant.
  tolerance:
    - ulps: 32
      own_errors: 4
      where: dtype(out[0]) in ['float32', 'complex64']
      reason: A chain of matrix products spreads each error over all elements. torch's own shows how large they get.
use:
  - {set: linalg_full_rank, sample: 16, rename: {A: self}}
  - {set: linalg_brief, let: {entries: [subnormal_entry]}, rename: {A: self}}
  - {set: linalg_refuses_nan, rename: {A: self}}
scenarios:
  cut_off:
    args: {self: {data: [[4, 0, 0], [0, -1, 0], [0, 0, 0.0625]]}, rcond: 0.1}
